"""From navigation to the first answer, beside a bare page that loads unmodified Pyodide."""

import contextlib
import shutil
import tempfile
import time
from statistics import median

from support.pages import CHROMIUM, PHONE

from bench import report
from bench.network import Line, slowed
from site_hooks import runtime

STOCK = {
    "index.html": """<script>new Worker("worker.js", { type: "module" }).onmessage = () => answered()</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"))""",
}
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# Types a rating as soon as there is a field, and notes when its answer shows.
VISITOR = """
window.result = new Promise((resolve) => (window.answered = () => resolve([performance.now(), Date.now()])));
window.painted = new Promise((resolve) => {
  new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime)).observe({ type: "paint", buffered: true });
});
new MutationObserver(() => {
  const field = document.querySelector("[name=rating]");
  if (field && TYPES && !window.typed) {
    window.typed = field.value = RATING;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (document.querySelector(".elo-working")?.textContent.includes(RATING)) answered();
}).observe(document, { childList: true, subtree: true });
"""
SETTINGS = {"loopback": (None, 1), "10 Mbit/s": (10, 1), "CPU ÷ 4": (None, 4)}


def write_stock(folder):
    folder.mkdir()
    for name in STOCK_FILES:
        shutil.copy(runtime.install_pyodide().path / name, folder)
    for name, text in STOCK.items():
        (folder / name).write_text(text)
    return folder


@contextlib.contextmanager
def _visit(playwright, profile, url, rating, slowdown, types=True):
    context = playwright.chromium.launch_persistent_context(profile, viewport=PHONE, **CHROMIUM)
    context.add_init_script(VISITOR.replace("RATING", f'"{rating}"').replace("TYPES", str(types).lower()))
    page = context.pages[0]
    time.sleep(3)  # the browser's own start-up is not part of a navigation
    with slowed(context, slowdown):
        page.goto(url, wait_until="commit")
        elapsed, clock = page.evaluate("result")
        if not types:  # it may be in the page before anything is drawn
            elapsed = max(elapsed, page.evaluate("painted"))
    yield page, elapsed / 1000, clock / 1000
    context.close()


def _two_visits(playwright, folder, megabits, slowdown):
    """(seconds for the first, megabytes for the first, seconds for the second, seconds for the answer that was left)."""
    host = Line(megabits, site=folder)
    url, is_ours = f"{host.origin}/site/", (folder / "sw.js").exists()
    with tempfile.TemporaryDirectory() as profile:
        with _visit(playwright, profile, url, 1777, slowdown) as (page, first, clock):
            size = sum(size for when, size in host.sent if when < clock) / 1e6
            if is_ours:
                page.get_by_test_id("offline-ready").wait_for()
            time.sleep(1)
        if is_ours:
            host.stop()
        with _visit(playwright, profile, url, 1888, slowdown) as (_, again, _):
            time.sleep(1)
        left = again
        if is_ours and not megabits and slowdown == 1:
            with _visit(playwright, profile, url, 1888, slowdown, types=False) as (_, left, _):
                pass
        host.stop()
    return first, size, again, left


def run(playwright, site, scratch, repeats=5, settings=SETTINGS):
    stock = write_stock(scratch / "stock")
    for name, setting in settings.items():
        count = repeats if name == "loopback" else 3
        runs = [[_two_visits(playwright, folder, *setting) for folder in (site, stock)] for _ in range(count)]
        ours, theirs = ([median(run[side][at] for run in runs) for at in range(4)] for side in (0, 1))
        budgeted = name == "loopback"
        report.faster(f"First visit, {name}", ours[0], "stock", theirs[0], *(2, 3) * (setting[1] == 1))
        report.faster(f"Return visit, offline, {name}", ours[2], "stock", theirs[2], *(4, 8) * budgeted)
        if budgeted:
            report.megabytes("Fetched before the first answer", ours[1], "stock", theirs[1], 3.9, 2.7)
            report.faster("Return visit, the answer that was left", ours[3], "stock", theirs[3], 8, 12)
