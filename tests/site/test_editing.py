"""Undo, rows of several events, links as people write them, and a club night."""

import random

import pytest
from playwright.sync_api import expect
from support.pages import (
    expect_answer,
    export,
    keep,
    offline_ready,
    open_shelf,
    row,
    settled,
    table_text,
    type_games,
)

THREE = "./#v=1&rating=1800&opponent=1801&result=win&opponent=1802&result=win&opponent=1803&result=win"


def opponents(page):
    return page.locator("[name=opponent]").evaluate_all("inputs => inputs.map(input => input.value)")


def test_undo_and_redo_by_button_and_keyboard(page):
    page.goto(THREE)
    settled(page)
    row(page, 1).locator("[data-remove]").dblclick()
    assert opponents(page) == ["1802", "1803"]
    page.get_by_role("button", name="Start afresh").click()
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Undo").click()
    assert opponents(page) == ["1801", "1802", "1803"]
    page.keyboard.press("Control+Shift+z")
    assert opponents(page) == ["1802", "1803"]


def test_each_event_takes_more_games(page):
    page.goto("./#v=1&rating=1800&opponent=1801&result=win&event=1810&opponent=1809&result=win")
    settled(page)
    row(page, 1).locator("[name=opponent]").press("Enter")
    page.keyboard.type("1802")
    page.get_by_role("button", name="Add a game to the event above").click()
    page.keyboard.type("1803")
    assert opponents(page) == ["1801", "1802", "1803", "1809"]
    expect(page.locator("[name=event]")).to_have_value("1810")


def test_a_row_with_no_opponent_is_said_and_keeps_the_numbers(page):
    page.goto(THREE)
    row(page, 2).locator("[name=opponent]").fill("")
    expect(page.locator("[data-details]")).to_contain_text("Game 2 is left out")
    expect(page.locator(".elo-working")).to_contain_text("Game 3")


@pytest.mark.parametrize(
    ("result", "answer"), [("0.5", 1800), ("Loss", 1790), ("forfeit-win", 1800), ("nonsense", "–")]
)
def test_a_links_result_in_another_spelling(page, result, answer):
    page.goto(f"./#v=1&rating=1800&opponent=1800&result={result}")
    expect_answer(page, answer)


def test_typing_before_the_script_arrives_keeps_a_links_games(page):
    held = []
    page.route("**/calculator.js", lambda route: held.append(route))
    page.goto(THREE, wait_until="commit")
    page.fill("[name=rating]", "1802")
    held[0].continue_()
    expect_answer(page, 1832)


def test_full_width_digits_fit_and_no_answer_is_not_copied(page):
    page.goto("ja/")
    settled(page)
    page.fill("[name=opponent]", "１６５０")
    assert opponents(page) == ["1650"]
    page.fill("[name=rating]", "")
    expect_answer(page, "–")
    page.click("[data-action=copy-text]")
    expect(page.locator("[data-message=nothing-to-copy]")).to_be_visible()


def test_a_statement_merges_only_when_told_and_back_returns_to_the_list(page):
    page.goto("list/")
    page.get_by_role("button", name="Try sample games").click()
    page.locator("[data-field='view.player']", has_text="Queen").click()
    page.get_by_role("combobox", name="Merge this player into").press("ArrowDown")
    page.go_back()
    expect_answer(page, 10)
    labels = page.locator(".elo button:visible").evaluate_all(
        "all => all.map(each => each.ariaLabel ?? each.innerText)"
    )
    assert len(labels) == len(set(labels))
    page.locator("[data-field='view.player']", has_text="Queen").click()
    page.get_by_role("combobox", name="Merge this player into").select_option(index=1)
    page.get_by_role("button", name="Merge", exact=True).click()
    expect_answer(page, 9)
    page.emulate_media(media="print")
    expect(page.locator(".elo-form")).to_be_hidden()


@pytest.mark.offline
def test_a_club_night_offline_and_its_workbook_in_a_clean_browser(page, browser, host, tmp_path):
    page.goto("list/")
    offline_ready(page)
    page.context.set_offline(True)
    entry = page.locator("[data-key=enter]")
    for side, name in (("White or sente", "Ann"), ("Black or gote", "Bob")):
        entry.get_by_label(side).fill(name)
        entry.get_by_role("button", name=f"Add {name}").click()
    entry.get_by_role("button", name="Ann won").click()
    expect(entry.locator(".elo-card strong")).to_have_text(["+10", "−10"])
    page.get_by_text("Starting ratings, K and title").click()
    page.fill("[name=k]", "32")
    for tap in ("Bob", "Ann", "Draw", "Ann", "Bob", "Bob won"):
        entry.get_by_role("button", name=tap, exact=True).click()
    page.click("[data-key=games] summary")
    page.get_by_role("button", name="Remove: Ann – Bob (3)").click()
    page.get_by_role("combobox", name="Result: Bob – Ann (2)").select_option("0-1")
    # Two wins for Ann: 16, then 32 × 0.454.
    expect(page.locator("[data-details] table").first).to_contain_text("1531")
    listed, book = table_text(page), export(page, "club.xlsx", tmp_path)
    with browser.new_context(base_url=f"{host.origin}/ratings/") as clean:
        other = clean.new_page()
        other.goto("list/")
        settled(other)
        other.locator("[type=file]").first.set_input_files(book)
        expect_answer(other, 2)
        assert table_text(other) == listed


def test_a_random_run_never_loses_or_doubles_a_game(page, tmp_path):
    chance = random.Random(7)
    page.goto("./")
    settled(page)
    type_games(page, [(1700, "win")])
    games, past, bookmark, backup = ["1700"], [], page.url, None
    for step in range(1, 31):
        action = chance.choice(
            ["add", "add", "remove", "undo", "reload", "tab", "bookmark", "back up", "restore"]
        )
        if action == "add":
            page.get_by_role("button", name="Add a game").click()
            page.keyboard.insert_text(str(1700 + step))
            games, past = [*games, str(1700 + step)], []
        elif action == "remove" and len(games) > 1:
            row(page, 1).locator("[data-remove]").click()
            games, past = games[1:], [*past, games]
        elif action == "undo" and past:
            page.get_by_role("button", name="Undo").click()
            games = past.pop()
        elif action in ("reload", "bookmark", "tab"):
            page.evaluate(
                "() => { const detail = []; dispatchEvent(new "
                "CustomEvent('elo-leaving', {detail})); return Promise.all(detail) }"
            )
            address, past = bookmark if action == "bookmark" else page.url, []
            page = page.context.new_page() if action == "tab" else page
            page.goto("faq/")
            page.goto(address)
        elif action == "back up":
            page.locator("[data-shelf]").evaluate("shelf => shelf.open = true")
            with page.expect_download() as download:
                page.get_by_role("button", name="Back up to a file").click()
            download.value.save_as(backup := tmp_path / f"{step}.json")
        elif action == "restore" and backup:
            page.locator("[data-restore]").set_input_files(backup)
        expect(page.locator("[name=opponent]"), f"{step}: {action}").to_have_count(len(games))
        for field, opponent in zip(page.locator("[name=opponent]").all(), games, strict=True):
            expect(field, f"{step}: {action}").to_have_value(opponent)
    page.locator("[data-shelf]").evaluate("shelf => shelf.open = true")
    expect(page.locator("[data-records] > li")).to_have_count(1)


def test_a_menu_never_becomes_another_games_when_rows_move_up(page):
    page.goto("list/")
    entry = page.locator("[data-key=enter]")
    for side, name in (("White or sente", "Ann"), ("Black or gote", "Bob")):
        entry.get_by_label(side).fill(name)
        entry.get_by_role("button", name=f"Add {name}").click()
    for tap in ("Ann won", "Bob", "Ann", "Draw", "Ann", "Bob", "Bob won"):
        entry.get_by_role("button", name=tap, exact=True).click()
    page.click("[data-key=games] summary")
    remove = page.get_by_role("button", name="Remove: Ann – Bob (3)")
    remove.wait_for()
    menu = page.get_by_role("combobox", name="Result: Bob – Ann (2)").element_handle()
    remove.click()
    expect(remove).to_have_count(0)
    assert menu.get_attribute("aria-label") == "Result: Bob – Ann (2)"


def test_typing_into_ones_own_link_before_the_script_arrives_makes_no_second_copy(browser, host):
    page = browser.new_context(base_url=f"{host.origin}/ratings/", service_workers="block").new_page()
    page.goto("./")
    settled(page)
    page.fill("[name=rating]", "1609")
    keep(page, "Open")
    page.wait_for_timeout(300)
    address = page.url
    page.close()
    page = page.context.new_page()
    held = []
    page.route("**/calculator.js", lambda route: held.append(route))
    page.goto(address, wait_until="commit")
    page.fill("[name=rating]", "1700")
    held[0].continue_()
    expect(page.locator("[data-name]")).to_have_value("Open")
    document = address.partition("doc=")[2].partition(".")[0]
    assert f"doc={document}." in page.evaluate("location.hash")
    expect(page.locator("[name=rating]")).to_have_value("1700")
    expect(open_shelf(page)).to_have_count(1)
    page.context.close()
