"""WCAG 2.2 AA as far as axe-core can tell, and a page that holds still while it loads."""

import re

import pytest
from support.pages import page_paths, settled

from site_hooks import runtime

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async (values) => (await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""
SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift", buffered: true });"""


def violations(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.evaluate((runtime.install_pyodide().path.parent / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    return page.evaluate(AUDIT, TAGS)


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
@pytest.mark.parametrize("japanese", [False, True])
def test_every_page_loads_cleanly_fits_holds_still_and_has_no_violation(page, site, scheme, width, japanese):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.add_init_script(SHIFTS)
    found = {}
    for path in (path for path in page_paths(site) if path.startswith("./ja/") == japanese):
        page.goto(path)
        if page.locator("[data-tool]").count():
            settled(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert not re.search(r"\{\{|\{%|\bNaN\b|\\\[", page.inner_text("article")), path
        shifted = page.evaluate("shifted")
        found[path] = violations(page) + [f"jumped by {shifted}"] * (shifted > 0.02)
    assert {path: problems for path, problems in found.items() if problems} == {}


@pytest.mark.parametrize(("scheme", "width"), [("dark", 360), ("light", 1280)])
def test_answers_and_errors_have_no_violation(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for path in ("shogi/openings/", "list/"):
        page.goto(path)
        page.click("[data-sample]")
        page.wait_for_selector(".elo-table")
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_role("group", name="Rating list").get_by_role("button", name="Queen").click()
    page.wait_for_selector(".elo-chart")
    assert violations(page) == []
    for path, shown in {
        "./#v=1&rating=x&opponent=1&result=win&event=": ".elo-error",
        "target/#v=1&rating=1800&aim=keep&opponent=1900&result=to-play": ".elo-chart",
    }.items():
        page.goto(path)
        page.wait_for_selector(shown)
        assert violations(page) == []
