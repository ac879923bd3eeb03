import pytest
from playwright.sync_api import expect
from support.pages import add_files, expect_answer, export, offline_ready, settled
from support.results import season, write_results, write_rows


def names(page):
    settled(page)
    return page.locator("[data-field='view.player']").all_inner_texts()


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.offline
def test_from_a_workbook_to_an_exported_list_offline(page, host, tmp_path, elo, lang):
    book = write_results(tmp_path / "season.xlsx", season(200))
    home = "ja/" * (lang == "ja")
    page.goto(f"./{home}faq/")
    offline_ready(page)
    host.stop()
    page.goto(f"{home}list/")
    add_files(page, book)
    for system in ("fide", "shogi", "glicko2", "classic"):
        page.check(f"[name=system][value={system}]")
        expect_answer(page, 12)
    elo.text(f"list --lang {lang} --out {tmp_path}/expected.csv", book)
    ours, expected = (
        path.read_text("utf-8")
        for path in (export(page, "rating-list.csv", tmp_path), tmp_path / "expected.csv")
    )
    # The two platforms' exp() may differ in the last bit.
    assert [[cell[:9] for cell in line.split(",")] for line in ours.splitlines()] == [
        [cell[:9] for cell in line.split(",")] for line in expected.splitlines()
    ]
    assert "Player00003" in export(page, "rating-list.html", tmp_path).read_text("utf-8")
    roster = export(page, "rating-list.xlsx", tmp_path)
    assert len(elo.json(f"list --roster {roster}", book)["players"]) == 12


def test_sorting_finding_and_a_statement(page):
    page.goto("list/")
    page.get_by_role("button", name="Try sample games").click()
    expect_answer(page, 10)
    page.get_by_role("button", name="Name").click()
    assert names(page) == sorted(names(page))
    expect(page.get_by_role("button", name="Name")).to_be_focused()
    page.get_by_text("Find a player").click()
    page.fill("[name='view.find']", "ＱＵ")
    assert names(page) == ["Queen"]
    page.get_by_role("button", name="Queen", exact=True).press("Enter")
    expect(page.locator(".elo-chart polyline")).to_be_attached()
    expect(page.get_by_role("button", name="Back to the list")).to_be_focused()


def test_the_page_asks_about_dates_and_the_roster(page, tmp_path):
    games = write_results(tmp_path / "games.csv", [("<img src=x onerror=alert(1)>", "b", 1, "01/02/2026")])
    roster = write_rows(tmp_path / "members.csv", [["Name", "Rating"], ["b", 1900], ["c", 1700]])
    page.goto("list/")
    add_files(page, games, roster)
    page.locator("[data-field^=date_order]").select_option("dmy")
    expect_answer(page, 3)
    assert names(page) == ["b", "c", "<img src=x onerror=alert(1)>"]
    page.locator(".elo-chip", has_text="members.csv").get_by_role("button").click()
    expect_answer(page, 2)


@pytest.mark.parametrize(("button", "players"), [("Replace it", 2), ("Keep both", 3)])
def test_a_file_added_under_the_same_name(page, tmp_path, button, players):
    page.goto("list/")
    add_files(page, write_results(tmp_path / "a.csv", [("a", "typo", 1)]))
    expect_answer(page, 2)
    (tmp_path / "new").mkdir()
    page.locator("[type=file]").first.set_input_files(write_results(tmp_path / "new/a.csv", [("a", "b", 1)]))
    page.get_by_role("button", name=button).click()
    expect(page.locator("[data-field='view.player']", has_text="b")).to_be_visible()
    expect_answer(page, players)


def test_rows_typed_after_the_sample_stand_alone_and_are_saved(page):
    page.goto("list/")
    page.get_by_role("button", name="Try sample games").click()
    expect_answer(page, 10)
    page.get_by_text("Type or paste games").click()
    page.fill("[name=pasted]", "Ann, Bob, 1-0")
    expect_answer(page, 2)
    page.reload()
    expect_answer(page, 2)
    page.get_by_role("button", name="Try sample games").click()
    expect_answer(page, 10)
