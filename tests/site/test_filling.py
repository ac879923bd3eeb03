"""Pasting or dropping a card, a cross-table or a file into a calculator."""

import pytest
from playwright.sync_api import expect
from support import published
from support.pages import PHONE, expect_answer, offline_ready, settled
from support.published import CARD, CARD_PENDING
from support.results import pgn, season, trf_line


def paste(page, text, html=""):
    settled(page)
    page.evaluate(
        """([text, html]) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          clipboardData.setData("text/html", html);
          document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        [text, html],
    )


@pytest.mark.offline
def test_a_card_on_a_phone_offline(page, host):
    page.set_viewport_size(PHONE)
    page.goto("./")
    offline_ready(page)
    host.stop()
    page.reload()
    paste(page, CARD.partition("3\t19")[0])
    expect_answer(page, 2305)
    paste(page, CARD_PENDING)
    expect_answer(page, 2318)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.locator("[data-filler]").get_by_role("link", name="What do I need?").click()
    expect(page.locator("[type=radio][value=to-play]:checked")).to_have_count(1)


def test_a_cross_table_asks_who_you_are_once_and_its_html_wins(page):
    table = published.page(published.cells(published.swiss(30, 3)))
    page.goto("./")
    paste(page, "not\nthis", table)
    page.locator("[data-search] input").fill("ann PLBC")
    expect(page.locator("[name=rating]")).to_have_value("2388")
    page.goto("target/")
    paste(page, "", table)
    expect(page.locator("[name=rating]")).to_have_value("2388")
    page.goto("list/")
    paste(page, "", table)
    expect_answer(page, 30)


@pytest.mark.parametrize("home", ["./", "ja/"])
def test_the_old_address_leads_to_the_calculator_which_takes_a_file(page, tmp_path, home):
    lines = [
        "042 2025/05/03",
        trf_line(1, "Kid", 1800, "0002 w 1", "0003 b =", born="2012/01/01"),
        trf_line(2, "Bob", 1800, "0001 b 0"),
        trf_line(3, "New", "", "0000 - U", "0001 w ="),
    ]
    (tmp_path / "open.trf").write_text("\n".join(lines))
    page.goto(f"{home}from-file/")
    expect(page.locator("[data-filler] textarea")).to_be_visible()
    settled(page)
    page.locator("[data-filler] [type=file]").set_input_files(tmp_path / "open.trf")
    expect_answer(page, 1820)
    expect(page.locator("[name=status]").nth(1)).to_have_value("unrated")


def test_online_games_do_not_open_as_fides(page):
    page.goto("./")
    paste(page, pgn(season(1)).replace("Tokyo JPN", "https://lichess.org/abc"))
    page.locator("[data-field=player]").first.click()
    expect(page.locator("[data-filler]")).to_contain_text("Lichess ratings, not FIDE’s")
    expect(page.locator("[name=system][value=classic]")).to_be_checked()
