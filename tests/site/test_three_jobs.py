"""Three people's real work, from start to finish."""

import random
import zipfile
from datetime import date

import pytest
from playwright.sync_api import expect
from support.pages import add_files, expect_answer, export, keep, offline_ready, row, settled, table_text
from support.results import trf_line, write_rows

from site_hooks import samples

# (opponent, result or kind), and the rating after that round. K is 20, and each step is from FIDE's table.
NINE_ROUNDS = [
    ("１９００", "勝ち", 1813),  # +12.8
    ("2000", "負け", 1808),  # -4.8
    ("", "bye", 1808),
    ("1800", "引分", 1808),
    ("1750", "forfeit", 1808),
    ("", "unrated", 1808),
    ("1700", "勝ち", 1815),  # +7.2
    ("2250", "引分", 1824),  # +8.4, capped
    ("1850", "負け", 1815),  # -8.6
]


SAVED = """async () => {
  const detail = [];
  dispatchEvent(new CustomEvent("elo-leaving", { detail }));
  await Promise.all(detail);
}"""


@pytest.mark.offline
def test_a_player_on_a_phone_in_japanese_offline(page, host, context):
    page.goto("ja/")
    offline_ready(page)
    host.stop()
    page.fill("[name=rating]", "1800")
    for number, (opponent, result, rating) in enumerate(NINE_ROUNDS, 1):
        if number > 1:
            page.get_by_role("button", name="対局を追加").click()
        row(page, number).get_by_label("相手のレーティング").fill(opponent)
        if result.isascii():
            row(page, number).get_by_role("combobox").select_option(result)
        else:
            row(page, number).get_by_label(result).check()
        expect_answer(page, rating)
        expect(page.get_by_test_id("new-rating")).to_be_in_viewport()
        # The phone is off during each game, and the site is opened afresh from its icon.
        page.evaluate(SAVED)
        page.close()
        page = context.new_page()
        page.goto("ja/")
        expect(page.locator("[data-rows] > li")).to_have_count(number)
        expect_answer(page, rating)
    notes = page.locator(".elo-notes")
    for number in (3, 5, 6):
        expect(notes).to_contain_text(f"第{number}局")
    expect(page.locator("[data-details]")).to_contain_text("3 / 6")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    keep(page, "全日本選手権")


def season_files(folder):
    spring = [
        ["Riverside Chess Club, spring"],
        [],
        ["Date", "White", "Black", "Result", "Notes"],
        [date(2025, 3, 4), "Ann Lee", "Bob Ito", "1-0", "adjourned"],
        ["11 March 2025", "Cy Fox ", "Di Orr", "½-½"],
        [],
        ["Date", "White", "Black", "Result", "Notes"],
        [date(2025, 3, 18), "Ed Poe", "Flo Ng", date(2025, 1, 2)],  # Excel's reading of 1/2
        [date(2025, 3, 18), "Ann Lee", "bye"],
    ]
    autumn = [
        ["結果", "黒", "白", "日付"],
        ["０－１", "Cy Fox", "Di Orr", "2025年9月2日"],
        ["1-0", "Ann Lee", "Bob Ito", "2025年5月3日"],
    ]
    report = [
        "012 May Open",
        "042 2025/05/03",
        trf_line(1, "Bob Ito", "", "0002 w 1", "0003 w ="),
        trf_line(2, "Ann Lee", "", "0001 b 0"),
        trf_line(3, "Poe, Ed", "", "0000 - U", "0001 b ="),
    ]
    (folder / "open.trf").write_text("\r\n".join(report))
    return (
        write_rows(folder / "spring.xlsx", spring),
        write_rows(folder / "autumn.xlsx", autumn),
        folder / "open.trf",
    )


def published(page, folder):
    """Each name and its rating, as a reader of the exported page sees them."""
    settled(page)
    reader = page.context.new_page()
    reader.set_content(export(page, "rating-list.html", folder).read_text("utf-8"))
    expect(reader.get_by_role("heading", level=1)).to_have_text("Riverside 2025")
    rows = reader.locator("table").first.locator("tbody tr").all()
    found = {line.locator("td").nth(1).inner_text(): line.locator("td").nth(2).inner_text() for line in rows}
    reader.close()
    return found


def test_a_secretary_publishes_corrects_and_publishes_again(page, tmp_path):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("list/")
    add_files(page, *season_files(tmp_path))
    expect(page.locator("[data-details]")).to_contain_text("9 read = 5 used + 4 left out")
    page.get_by_label("Result of Ed Poe against Flo Ng").select_option("0.5")
    expect_answer(page, 7)
    page.get_by_role("button", name="Merge").click()
    expect_answer(page, 6)
    page.get_by_text("Starting ratings, K and title").click()
    page.get_by_label("Title of the exported page").fill("Riverside 2025")
    before = published(page, tmp_path)
    assert (before["Cy Fox"], before["Di Orr"]) == ("1510*", "1490*")

    page.reload()
    page.get_by_role("button", name="Cy Fox").click()
    page.get_by_label("Result of Di Orr against Cy Fox").select_option(label="Loss")
    page.get_by_role("button", name="Back to the list").click()
    assert published(page, tmp_path) == before | {"Cy Fox": "1490*", "Di Orr": "1510*"}


def records_from_three_sites(folder):
    """Club 24 has ratings, Wars has ranks and lishogi has neither. Central Rook is the weak opening on each."""
    chance = random.Random(3)
    club24 = {
        name: "棋戦：レーティング対局室\n場所：将棋倶楽部24\n" + text
        for name, text in samples.records(900).items()
    }
    (folder / "24").mkdir(parents=True)
    for name, text in club24.items():
        (folder / "24" / name).write_bytes(text.encode("cp932"))

    def game(number, site, own_name, other_name):
        own = chance.choice(["static", "fourth_file", "central"])
        won = chance.random() < (0.3 if own == "central" else 0.6)
        when = f"2025/{number % 12 + 1:02}/{number % 28 + 1:02} {number % 24:02}:{number % 59:02}:00"
        headers = {"開始日時": when, **site, "先手": own_name, "後手": other_name}
        return samples.kif(headers, samples.moves(own, "static", 25 if won else 26))

    with zipfile.ZipFile(folder / "wars.zip", "w") as archive:
        for number in range(700):
            other = f"rival{number} {chance.choice(['初段', '二段', '三段'])}"
            archive.writestr(
                f"{number}.kif", game(number, {"棋戦": "将棋ウォーズ(10分)"}, "yagura 二段", other)
            )
    games = (
        game(number, {"場所": f"https://lishogi.org/{number}"}, "anaguma", f"guest{number}")
        for number in range(400)
    )
    (folder / "lishogi.kif").write_text("\n\n".join(games), "utf-8")
    return folder


def test_a_shogi_amateur_finds_the_opening_to_study(page, tmp_path):
    page.set_default_timeout(60_000)
    page.goto("ja/shogi/openings/")
    page.locator("[webkitdirectory]").set_input_files(records_from_three_sites(tmp_path / "棋譜"))
    site = page.locator("[data-field='view.site']")
    site.wait_for()
    expect(site.locator("option")).to_contain_text(["(900)", "(700)", "(400)"])
    for number, games in enumerate((900, 700, 400)):
        site.select_option(index=number)
        assert (
            sum(int(cells[2].split("\n")[0]) for cells in table_text(page) if "ゴキゲン" not in cells[0])
            == games
        )
        expect(page.locator("[data-details] > p").first).to_contain_text("中飛車")
    assert export(page, "openings.xlsx", tmp_path).read_bytes().startswith(b"PK")
