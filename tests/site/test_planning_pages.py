"""Each planning tool, in both languages, with the server stopped."""

import pytest
from playwright.sync_api import expect
from support.pages import expect_answer, offline_ready, row, type_games

pytestmark = pytest.mark.parametrize("home", ["./", "ja/"])


@pytest.fixture
def visit(page, host, home):
    page.goto(f"{home}faq/")
    offline_ready(page)
    host.stop()

    def visit(path):
        page.goto(home + path)
        page.locator("[data-new]").click()
        return page

    return visit


@pytest.mark.offline
def test_what_do_i_need(visit):
    page = visit("target/")
    page.fill("[name=rating]", "1900")
    page.fill("[name=gain]", "10")
    expect_answer(page, 1883)
    page.check("[name=aim][value=reach]")
    page.fill("[name=reach]", "1920")
    type_games(page, [(1900, "win"), (1900, "to-play"), (1900, "to-play")])
    expect_answer(page, "1.5 / 2")
    expect(page.locator("[data-details] tbody tr")).to_have_count(5)
    expect(page.locator(".elo-chart polyline").first).to_be_attached()

    page = visit("shogi/target/")
    page.fill("[name=rating]", "1520")
    expect_answer(page, 2)


@pytest.mark.offline
def test_a_whole_month(visit):
    page = visit("")
    page.fill("[name=rating]", "2400")
    type_games(page, [(2430, "draw")])
    page.locator("details:has([data-add=event]) summary").click()
    page.locator("[data-add=event]").click()
    page.keyboard.type("2410")
    row(page, 3).locator("[name=opponent]").fill("2440")
    row(page, 3).locator("[value=draw]").check()
    expect_answer(page, 2411)
    page.reload()
    expect_answer(page, 2411)
    expect(page.locator("[name=event]")).to_have_value("2410")


@pytest.mark.offline
def test_first_rating_and_norm(visit):
    page = visit("first-rating/")
    type_games(page, [(1902, "win"), (1877, "loss"), (1884, "win"), (2012, "loss"), (1832, "win")])
    expect_answer(page, 1922)

    page = visit("norms/")
    type_games(page, [(2380, "win")] * 7 + [(2380, "to-play")] * 2)
    expect_answer(page, "0 / 2")
    row(page, 1).locator("[name=federation]").fill("Japan")
    expect(row(page, 1).locator(".elo-error")).to_contain_text("JPN")


@pytest.mark.offline
def test_why_and_glicko2(visit, home):
    page = visit("why/")
    page.fill("[name=rating]", "1800")
    page.fill("[name=claimed]", "1816")
    type_games(page, [(1800, "win")])
    expect_answer(page, 1810)
    expect(page.locator("[data-key=causes] li").first).to_contain_text("32")

    page = visit("glicko2/")
    page.fill("[name=rating]", "1500")
    page.fill("[name=rd]", "200")
    type_games(page, [(1400, "win"), (1550, "loss"), (1700, "loss")])
    for number, rd in enumerate((30, 100, 300), 1):
        row(page, number).locator("[name=opponent_rd]").fill(str(rd))
    expect_answer(page, 1464)


def test_pages_link_into_the_tools_with_their_values(page, home):
    page.goto(f"{home}mistakes/")
    page.get_by_role("link", name="1889").click()
    expect_answer(page, 1900)
    expect(page.locator("[data-key=causes] li").first).to_contain_text("1889.23")
    page.goto(f"{home}faq/")
    page.get_by_role("link", name="1783").click()
    expect_answer(page, 1783)
    page.goto(f"{home}#v=1&rating=2000&opponent=2100&result=loss")
    expect_answer(page, 1993)
    page.locator("[data-details] a[href*=target]").click()
    expect(page.locator("[name=rating]")).to_have_value("2000")
    expect(page.locator("[name=opponent]").first).to_have_value("2100")
