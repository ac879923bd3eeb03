import random

import pytest
from playwright.sync_api import expect
from support.pages import expect_answer, open_shelf, row, settled, type_games

LANGUAGES = pytest.mark.parametrize("home", ["./", "ja/"])


@LANGUAGES
def test_a_player_types_two_ratings(page, home):
    page.goto(home)
    page.fill("[name=rating]", "２４１０")
    type_games(page, [(2445, "draw")])
    expect_answer(page, 2411)
    expect(page.locator(".elo-card strong")).to_have_text(["+6", "+1", "−5"])
    expect(page.locator(".elo-working")).to_contain_text("10 × (0.5 − 0.45) = +0.50")


def test_input_typed_while_loading_is_answered_and_the_example_does_not_look_current(page, host):
    gate = host.hold(".wasm")
    page.goto("./")
    expect(page.get_by_test_id("new-rating")).to_have_text("1623")
    expect(page.locator(".elo-loading")).to_be_visible()
    page.fill("[name=rating]", "1609")
    expect(page.locator("[data-headline]")).to_have_css("opacity", "0.35")
    gate.set()
    expect_answer(page, 1619)
    expect(page.locator(".elo-loading")).to_be_hidden()


@pytest.mark.parametrize(
    "broken", ["brotli.wasm", "python.pack", "start.pack", "pyodide.asm.js", "worker.js"]
)
def test_a_download_cut_off_midway_says_so_and_can_be_retried(context, host, broken):
    host.cut_off.add(broken)
    page = context.new_page()
    page.goto("./")
    page.fill("[name=rating]", "1609")
    expect(page.get_by_text("could not start")).to_be_visible()
    host.cut_off.clear()
    page.get_by_role("button", name="Try again").click()
    expect_answer(page, 1619)


@pytest.mark.parametrize(
    ("home", "message"), [("./", "“16o9” is not a number."), ("ja/", "「16o9」は数字ではありません。")]
)
def test_a_bad_value_gets_a_message_beside_its_field(page, home, message):
    page.goto(home)
    type_games(page, [(1700, "loss"), ("16o9", "win")])
    expect(row(page, 2).locator(".elo-error")).to_have_text(message)
    expect_answer(page, "–")
    expect(row(page, 1).locator("[name=opponent]")).to_have_value("1700")
    row(page, 2).locator("[name=opponent]").fill("1609")
    expect_answer(page, 1615)
    expect(page.locator(".elo-error")).to_have_count(0)


def test_rows_by_keyboard(page):
    page.goto("./")
    page.focus("[name=rating]")
    for text in ("1800", "1800", "1800"):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    page.keyboard.press("Backspace")
    expect(page.locator("[data-rows] > li")).to_have_count(2)
    for key in ("Tab", "ArrowRight", "n"):
        page.keyboard.press(key)
    expect_answer(page, 1810)
    row(page, 1).locator("[data-remove]").press("Enter")
    expect_answer(page, 1800)


def test_confirming_ime_text_does_not_add_a_row(page):
    page.goto("ja/")
    page.focus("[name=opponent]")
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "１８１３", "selectionStart": 4, "selectionEnd": 4})
    page.dispatch_event("[name=opponent]", "keydown", {"key": "Enter", "isComposing": True})
    ime.send("Input.insertText", {"text": "１８１３"})
    expect_answer(page, 1628)
    expect(page.locator("[data-rows] > li")).to_have_count(1)


def test_the_answer_stays_in_view_while_typing_a_long_event(page):
    page.goto("./")
    type_games(page, [(1613, "win")] * 13 + [(None, "bye")])
    expect_answer(page, 1743)
    expect(page.get_by_test_id("new-rating")).to_be_in_viewport()
    expect(page.locator("[data-details]")).to_contain_text("Game 14 is left out")


def test_links_keep_the_input(page, context):
    page.goto("./")
    page.fill("[name=rating]", "1800")
    type_games(page, [(1900, "draw"), (None, "forfeit")])
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("h1")).to_contain_text("チェス")
    expect_answer(page, 1803)
    page.locator("#how-to .headerlink").dispatch_event("click")
    expect(page.locator("#how-to")).to_be_in_viewport()
    shared = context.new_page()
    shared.goto(page.url)
    expect_answer(shared, 1803)
    expect(row(shared, 2)).to_contain_text("不戦")


def test_a_version_1_link_opens(page):
    page.goto("./#v=1&rating=1200&system=classic&opponent=2400&result=draw&k=40&cap=off")
    expect_answer(page, 1220)


def test_a_link_from_a_newer_version_is_not_misread(page):
    page.goto("./#v=99&rating=1200")
    expect(page.locator("[data-message=newer-link]")).to_be_visible()
    assert page.url.endswith("#v=99&rating=1200")


@LANGUAGES
def test_an_example_opens_in_the_calculator(page, home):
    page.goto(f"{home}examples/")
    page.locator(".elo-open").last.click()
    # 20 × (4 − (0.79 + 0.25 + 0.42 + 0.18 + 0.59 + 0.34)) = 28.6
    expect_answer(page, 1879)
    assert ("/ja/" in page.url) == (home == "ja/")


def test_browser_and_command_line_agree_on_random_events(page, elo):
    chance = random.Random(2)
    page.goto("./")
    settled(page)
    for _ in range(40):
        system, rating = chance.choice(["fide", "classic"]), chance.randint(1300, 2850)
        options = {"born": chance.randint(1990, 2015), "date": f"{chance.randint(2020, 2026)}-06-01"}
        games = [
            (chance.randint(1300, 2850), chance.choice(["win", "draw", "loss"]))
            for _ in range(chance.randint(2, 20))
        ]
        fragment = "".join(f"&{name}={value}" for name, value in options.items())
        fragment += "".join(f"&opponent={opponent}&result={result}" for opponent, result in games)
        page.goto(f"./#v=1&system={system}&rating={rating}{fragment}")
        words = [f"--{name}={value}" for name, value in options.items()] + [f"{o}:{r}" for o, r in games]
        expected = elo.json(f"{system} {rating}", *words)
        expect_answer(page, expected["new_rating"])
        expect(page.locator(".elo-working")).to_contain_text(expected["steps"][-1]["text"])


def test_the_last_answer_shows_before_python_starts_but_not_for_other_input(browser, host):
    with browser.new_context(base_url=f"{host.origin}/ratings/", service_workers="block") as context:
        page = context.new_page()
        page.goto("./")
        page.fill("[name=rating]", "1609")
        expect_answer(page, 1619)
        page.wait_for_function("Object.keys(localStorage).some(key => key.includes('answer-'))")
        context.route("**/worker.js", lambda route: None)
        page.goto("./")
        expect(page.get_by_test_id("new-rating")).to_have_text("1619")
        expect(page.locator("[data-faded]")).to_have_count(0)
        page.fill("[name=rating]", "1700")
        expect(page.locator("[data-faded]")).to_have_count(1)


def test_deleted_work_leaves_no_answer_behind(page):
    has_answer = "Object.keys(localStorage).some(key => key.includes('answer-'))"
    page.goto("./")
    page.fill("[name=rating]", "1609")
    expect_answer(page, 1619)
    page.wait_for_function(has_answer)
    open_shelf(page).first.get_by_role("button").last.click()
    expect(page.locator("[data-message=deleted]")).to_be_visible()
    assert not page.evaluate(has_answer)
    page.goto("./")
    expect_answer(page, 1623)
