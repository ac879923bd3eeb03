import pytest
from playwright.sync_api import expect
from support.pages import add_files, expect_answer, export, row, settled, table_text, type_games

from site_hooks import samples

ENCODINGS = ["utf-8", "cp932", "euc-jp", "utf-16", "utf-8-sig"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "棋譜/old").mkdir(parents=True)
    for number, (name, text) in enumerate(samples.records(130).items()):
        (tmp_path / "棋譜" / ("old/" * (number < 9) + name)).write_bytes(text.encode(ENCODINGS[number % 5]))
    (tmp_path / "棋譜/photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99))
    return tmp_path / "棋譜"


@pytest.mark.parametrize("home", ["./", "ja/"])
def test_the_shogi_calculator(page, home):
    page.goto(f"{home}shogi/")
    expect(page.get_by_test_id("new-rating")).to_have_text("1520")
    page.fill("[name=rating]", "２０００")
    type_games(page, [(2000, "win")])
    expect_answer(page, 2016)
    expect(page.locator(".elo-card strong")).to_have_text(["+16", "−16"])
    row(page, 1).locator("[name=handicap]").select_option("give-bishop")
    expect_answer(page, 2026)


def test_dropping_a_folder_of_mixed_encodings_gives_the_command_lines_table(page, folder, elo):
    page.goto("shogi/openings/")
    settled(page)
    devtools = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 150, "y": 200, "data": data})
    [pool] = elo.json("openings", folder)["pools"]
    expect_answer(page, pool["overall"]["performance"]["value"])
    shown = [[cell.split("\n")[0] for cell in cells[1:]] for cells in table_text(page)]
    assert shown == [
        [str(g["performance"]["value"]), str(g["games"]), str(g["running"])]
        for g in [*pool["by_opening"], *pool["by_strategy"]]
    ]
    expect(page.locator("[data-details]")).to_contain_text("131 read = 130 used + 1 left out")


@pytest.mark.parametrize("name", ["openings.xlsx", "opening-games.csv"])
def test_a_correction_is_exported_and_loads_again(page, folder, tmp_path, name):
    page.goto("ja/shogi/openings/")
    page.locator("[webkitdirectory]").set_input_files(folder)
    page.click("[data-key=games] summary")
    page.get_by_role("combobox", name="自分の戦法").first.select_option("right_fourth_file")
    expect(
        page.locator("[data-details]").locator("[data-field='view.group']", has_text="右四間飛車")
    ).to_be_attached()
    before = table_text(page)
    exported = export(page, name, tmp_path)
    page.get_by_role("button", name="このファイルを外す").click()
    expect_answer(page, "–")
    add_files(page, exported)
    assert table_text(page) == before


def test_sample_games_and_pasted_rows(page):
    page.goto("shogi/openings/")
    page.get_by_role("button", name="Try sample games").click()
    expect(page.locator("[data-details]")).to_contain_text("Worth studying: Central Rook")
    expect(page.locator(".elo-chart polyline").first).to_be_attached()
    page.get_by_role("button", name="Remove these files").click()
    page.get_by_text("Type or paste games").click()
    page.fill("[name=pasted]", "<img src=x onerror=alert(1)>\t1600\twin\n居飛車\t1400\tloss")
    expect_answer(page, 1500)
    assert table_text(page)[0][0].startswith("<img src=x")


def test_the_user_says_which_name_is_theirs_and_sets_a_missing_result(page):
    page.goto("shogi/openings/")
    page.get_by_text("Type or paste games").click()
    game = samples.kif(
        {"先手": "one(1500)", "後手": "other(1700)"}, samples.moves("static", "central", 20), ""
    )
    page.fill("[name=pasted]", f"{game}*接続切れにて終局")
    page.get_by_role("combobox", name="Result of one against other").select_option("1")
    page.get_by_role("button", name="one (1)").click()
    expect_answer(page, 2100)


def test_reading_can_be_cancelled(page, tmp_path):
    (tmp_path / "many.kif").write_text("".join(samples.records(50).values()) * 1200)
    page.goto("shogi/openings/")
    settled(page)
    page.locator("[type=file]").first.set_input_files(tmp_path / "many.kif")
    expect(page.get_by_role("progressbar", name="Reading the files")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect_answer(page, "–")
    page.get_by_role("button", name="Try sample games").click()
    expect(page.locator("[data-details]")).to_contain_text("240 read")


def test_the_switch_and_a_rows_games(page):
    page.goto("shogi/openings/")
    page.get_by_role("button", name="Try sample games").click()
    page.get_by_role("button", name="Castle", exact=True).click()
    page.get_by_role("button", name="Boat").click()
    expect(page.locator("[data-key^='games:'] tbody tr")).to_have_count(20)
