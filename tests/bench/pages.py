"""Work in the browser, once it has started."""

import time
from statistics import quantiles

from support.pages import CHROMIUM, PHONE, offline_ready, settled
from support.server import Host

from bench import report

FRAME = 1 / 60
RELEASED_KIF_SECONDS = 12.85  # on the machine that the benchmarks page describes
TOOLS = ("", "shogi/", "target/", "first-rating/", "norms/", "why/", "glicko2/", "uschess/")
# From the input event until the new answer is in the page and laid out.
KEYSTROKES = """async (count) => {
  const [root, field] = ["[data-tool]", "[name=opponent]"].map((selector) => document.querySelector(selector));
  const times = [];
  for (let number = 0; number < count; number++) {
    await new Promise((resolve) => setTimeout(resolve, 100)); // a fast typist
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => "stale" in root.dataset || resolve(observer.disconnect()));
      observer.observe(root, { attributeFilter: ["data-stale"] });
    });
    const start = performance.now();
    field.value = 1700 + number;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await shown;
    root.offsetHeight;
    times.push((performance.now() - start) / 1000);
  }
  return times;
}"""
# Taps a button, or picks a menu's next result.
USE = """(control) => new Promise((resolve) => {
  const root = document.querySelector("[data-tool]");
  const start = performance.now();
  const done = () => "stale" in root.dataset || resolve((performance.now() - start) / 1000);
  new MutationObserver(done).observe(root, { attributeFilter: ["data-stale"] });
  if (control.matches("button")) return control.click();
  control.selectedIndex = (control.selectedIndex + 1) % 3;
  control.dispatchEvent(new Event("change", { bubbles: true }));
})"""
WATCH = """window.longest = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
  .observe({ type: "longtask" });0"""


def _keystroke(page, tool):
    games = "".join(f"&opponent={1750 + 20 * n}&result={('win', 'draw', 'loss')[n % 3]}" for n in range(11))
    planned = "&opponent=1800&result=to-play" * 3 * (tool == "target/")
    page.goto(f"./{tool}#v=1&rating=1800&claimed=1830&gain=10{games}{planned}")
    offline_ready(page)
    settled(page)
    time.sleep(1)
    return quantiles(page.evaluate(KEYSTROKES, 100), n=20)[-1]


def _files(page, tool, path, work):
    page.goto(tool)
    offline_ready(page)
    page.click("[data-new]")
    settled(page)
    page.evaluate(WATCH)
    # Timed in the page, because the test driver is slow to hand over thousands of files.
    page.evaluate("addEventListener('change', () => (window.began ??= performance.now()), true)")
    page.locator("[type=file]").nth(int(path.is_dir())).set_input_files(path)
    ended = page.wait_for_function(
        "document.querySelector('[data-export]') && performance.now()"
    ).json_value()
    began, longest = page.evaluate("[began, longest]")
    stall = f"{longest:.0f} ms" if longest else "under 50 ms"
    report.row(
        work,
        report.duration((ended - began) / 1000),
        "",
        f"longest stall {stall}",
    )
    return (ended - began) / 1000


def _use(page, selector):
    return page.locator(selector).first.evaluate(USE)


def _changes(page, first):
    """On the list that is open."""
    elapsed = _use(page, "[data-key=games] select")
    report.faster("A correction in that list", elapsed, "its first answer", first, 3, 10)
    for field in ("view.first", "view.second", "game."):
        elapsed = _use(page, f"button[data-field^='{field}']:not([value=''])")
    report.faster("A game added to that list", elapsed, "its first answer", first, 3, 10)


def _statement(page, first):
    elapsed = _use(page, "button[data-field='view.player']")
    report.faster("A player’s games in that list", elapsed, "its first answer", first)


def run(playwright, site, inputs):
    host = Host(site=site)
    browser = playwright.chromium.launch(**CHROMIUM)
    page = browser.new_page(viewport=PHONE, base_url=f"{host.origin}/site/")
    page.set_default_timeout(120_000)
    chess, *others = (_keystroke(page, tool) for tool in TOOLS)
    report.at_most("Keystroke to answer, 11 games, 95th percentile", chess, "one frame", FRAME, 1, 0.5)
    slowest, tool = max(zip(others, TOOLS[1:], strict=True))
    report.at_most(f"The same in the slowest other calculator, `{tool}`", slowest, "one frame", FRAME, 1, 0.5)
    for count in (500, 5000):
        took = _files(page, "shogi/openings/", inputs.records(count), f"Openings from {count:,} KIF files")
    report.faster("The same 5,000 files", took, "release 0.1.0", RELEASED_KIF_SECONDS, 2.5, 4)
    for count, kind in ((500, "xlsx"), (5000, "xlsx"), (100_000, "csv"), (100_000, "pgn")):
        first = _files(page, "list/", inputs.results(count, kind), f"List from {count:,} games, .{kind}")
        if count == 5000:
            _changes(page, first)
    _statement(page, first)
    browser.close()
    host.stop()
