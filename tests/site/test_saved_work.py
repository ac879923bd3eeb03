import json

import pytest
from playwright.sync_api import expect
from support.pages import add_files, expect_answer, keep, open_shelf, settled, type_games
from support.project import ROOT

SAMPLE = ROOT / "tests/samples/backup-v1.json"
WITH_STORE = """(record) => new Promise((resolve) => {
  indexedDB.open("elo-work-/ratings/").onsuccess = ({ target }) => {
    const store = target.result.transaction("work", "readwrite").objectStore("work");
    if (record) store.put(record, record.id);
    store.getAll().onsuccess = ({ target }) => resolve(target.result);
  };
})"""


def typed(page, rating):
    page.fill("[name=rating]", str(rating))
    expect(open_shelf(page).first).to_contain_text(f"{rating},")


def test_input_survives_without_its_link_and_a_fresh_start_keeps_it(page):
    page.goto("./")
    typed(page, 1609)
    page.goto("./")
    expect_answer(page, 1619)
    typed(page, 1610)
    page.get_by_role("button", name="Start afresh").click()
    expect_answer(page, "–")
    page.fill("[name=opponent]", "1500")
    typed(page, 1500)
    expect(open_shelf(page).locator("b")).to_have_text(["1500, 1500", "1610, 1609"])


def test_the_last_used_event_reopens_with_its_name_and_a_deleted_one_comes_back(page):
    page.goto("./")
    page.fill("[name=rating]", "1609")
    keep(page, "<b>Spring</b>")
    page.get_by_role("button", name="Start afresh").click()
    keep(page, "Summer")
    records = open_shelf(page)
    records.last.locator(".elo-record").click()
    expect_answer(page, 1619)
    page.goto("./")
    expect_answer(page, 1619)
    expect(page.locator("[data-name]")).to_have_value("<b>Spring</b>")
    open_shelf(page).first.get_by_role("button", name="Delete").click()
    expect(records).to_have_count(1)
    page.get_by_role("button", name="Bring it back").click()
    expect(records).to_have_count(2)
    expect(page.get_by_text("add this one to your home screen")).to_be_visible()


def test_an_old_bookmark_reaches_the_newest_state(page):
    page.goto("./")
    typed(page, 1609)
    page.wait_for_url("**doc=*")
    bookmark = page.url
    type_games(page, [(1609, "win"), (1700, "win")])
    expect(open_shelf(page).first).to_contain_text("1700")
    page.goto("faq/")
    page.goto(bookmark)
    expect(page.locator("[data-message=newest]")).to_be_visible()
    expect(page.locator("[name=opponent]")).to_have_count(2)


def test_an_undated_event_stays_on_the_day_it_was_begun(page):
    page.clock.set_fixed_time("2026-12-29T12:00:00")
    page.goto("./#v=1&born=2008&rating=1800&opponent=1800&result=win")
    keep(page, "Winter")
    page.clock.set_fixed_time("2027-01-02T12:00:00")
    page.goto("./")
    expect_answer(page, 1820)


def test_a_later_backup_replaces_the_earlier_which_undo_still_reaches(page, tmp_path):
    backup = json.loads(SAMPLE.read_text())
    [record] = backup["records"] = backup["records"][:1]
    (tmp_path / "old.json").write_text(json.dumps(backup))
    record.update(
        savedAt=record["savedAt"] + 1, fields=[["rating", "1500"], ["opponent", "1500"], ["result", "win"]]
    )
    (tmp_path / "new.json").write_text(json.dumps(backup))
    page.goto("./")
    records = open_shelf(page)
    for name, count in (("old", 1), ("old", 0), ("new", 1), ("old", 0)):
        page.locator("[data-restore]").set_input_files(tmp_path / f"{name}.json")
        expect(page.locator("[data-added]")).to_have_text(str(count))
    expect(records).to_have_count(1)
    records.locator(".elo-record").click()
    expect_answer(page, 1510)
    page.get_by_role("button", name="Undo").click()
    expect_answer(page, 1806)


def test_someone_elses_link_does_not_overwrite_ones_own_work(page):
    page.goto("./")
    typed(page, 1609)
    page.goto("./#v=1&rating=2000&opponent=2000&result=win")
    expect_answer(page, 2010)
    page.goto("./")
    expect_answer(page, 1619)
    page.goto("./#v=1&rating=2000&opponent=2000&result=win")
    typed(page, 2001)
    expect(open_shelf(page).locator("b")).to_have_text(["2001, 2000", "1609, 1609"])


def test_two_tabs_show_one_document(page):
    page.goto("./")
    typed(page, 1609)
    other = page.context.new_page()
    other.goto("./")
    expect_answer(other, 1619)
    typed(other, 1700)
    expect(page.locator("[name=rating]")).to_have_value("1700")
    typed(page, 1800)
    expect(open_shelf(other).locator("b")).to_have_text(["1800, 1609"])


def test_files_are_kept_backed_up_restored_and_removed(page, tmp_path):
    (tmp_path / "rows.csv").write_text("居飛車,1600,勝ち\n居飛車,1400,負け\n", "cp932")
    page.goto("shogi/openings/")
    add_files(page, tmp_path / "rows.csv")
    keep(page, "Season")
    page.reload()
    expect_answer(page, 1500)
    open_shelf(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up to a file").click()
    page.get_by_role("button", name="Delete").click()
    expect(open_shelf(page)).to_have_count(0)
    assert page.evaluate(WITH_STORE) == []
    page.get_by_role("button", name="Bring it back").click()
    expect(open_shelf(page)).to_have_count(1)
    page.reload()
    expect_answer(page, 1500)
    open_shelf(page).get_by_role("button", name="Delete").click()
    expect(open_shelf(page)).to_have_count(0)
    for added in ("1", "0"):
        page.locator("[data-restore]").set_input_files(download.value.path())
        expect(page.locator("[data-added]")).to_have_text(added)
    page.reload()
    expect_answer(page, 1500)


def test_a_version_1_backup_opens_whole(page):
    page.goto("./")
    open_shelf(page)
    page.locator("[data-restore]").set_input_files(SAMPLE)
    page.locator(".elo-record", has_text="Spring Open").click()
    expect_answer(page, 1806)  # 40 × (0.5 − 0.36) = 5.6
    expect(page.locator("[data-details]")).to_contain_text("a bye")
    page.goto("shogi/openings/")
    expect(page.locator("[data-details]")).to_contain_text("2 read = 2 used")


def test_a_version_1_record_opens_and_newer_or_broken_ones_are_left_untouched(page, tmp_path):
    record = json.loads(SAMPLE.read_text())["records"][0]
    foreign = [{**record, "id": "x", "version": 2}, {"id": "y", "version": 1, "fields": "?"}]
    page.goto("./")
    settled(page)
    for stored in (record, *foreign):
        page.evaluate(WITH_STORE, stored)
    page.reload()
    expect_answer(page, 1806)
    expect(page.get_by_text("could not be read")).to_be_visible()
    page.fill("[name=rating]", "1900")
    keep(page, "Summer")
    assert page.evaluate(WITH_STORE)[-2:] == foreign
    (tmp_path / "newer.json").write_text(SAMPLE.read_text().replace('"version": 1', '"version": 2', 1))
    page.locator("[data-restore]").set_input_files(tmp_path / "newer.json")
    expect(page.get_by_text("Nothing was changed")).to_be_visible()


@pytest.mark.parametrize("storage", ["full", "blocked"])
def test_without_storage_the_calculator_works_and_says_that_it_cannot_save(context, host, storage):
    page = context.new_page()
    if storage == "full":
        quota = {"origin": host.origin, "quotaSize": 1}
        context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    else:
        page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("./")
    page.fill("[name=rating]", "1609")
    expect_answer(page, 1619)
    expect(page.get_by_text("cannot be saved")).to_be_visible()


def test_copying_and_printing(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("./")
    page.fill("[name=rating]", "1609")
    for action, copied in (("copy-text", "New FIDE rating: 1619 (+10)"), ("copy-link", "#v=1&rating=1609&")):
        page.click(f"[data-action={action}]")
        expect(page.locator(f"[data-action={action}] [data-when-done]")).to_be_visible()
        assert copied in page.evaluate("navigator.clipboard.readText()")
    page.emulate_media(media="print")
    expect(page.locator(".elo-working")).to_be_visible()
    assert page.locator("article button:visible").count() == 0
