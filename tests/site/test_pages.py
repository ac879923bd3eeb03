import re

import pytest
from playwright.sync_api import expect
from support.project import copy_project, mkdocs_build, replace_in


@pytest.mark.parametrize("home", ["./", "ja/"])
def test_reading_pages_need_no_javascript(browser, host, home):
    page = browser.new_page(java_script_enabled=False, base_url=f"{host.origin}/ratings/")
    page.goto(f"{home}how-elo-works/")
    expect(page.locator("math mfrac")).to_be_visible()
    expect(page.locator(".elo-chart > svg")).to_be_visible()
    page.goto(f"{home}mistakes/")
    expect(page.locator("article")).to_contain_text("1889")
    page.goto(home)
    expect(page.get_by_test_id("new-rating")).to_have_text("1623")
    page.close()


def test_tables_download_as_csv_that_excel_reads(page):
    page.goto("ja/tables/")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").first.click()
    assert download.value.path().read_bytes().startswith("\ufeff差,曲線：上位".encode())


def test_changing_a_rule_changes_the_built_tables(site, next_release):
    for built in ("tables/index.html", "ja/tables/index.html", "downloads/en/fide-expected.csv"):
        before, after = ((folder / built).read_text("utf-8") for folder in (site, next_release))
        assert [bool(re.search("[>,]777[<,]", text)) for text in (before, after)] == [False, True]


def test_an_unknown_marker_stops_the_build(tmp_path):
    project = copy_project(tmp_path / "project")
    replace_in(project / "docs/en/tables.md", 'table("points")', 'tabel("points")')
    build = mkdocs_build(project, tmp_path / "out")
    assert build.returncode != 0
    assert "tables.md: bad marker" in build.stderr
