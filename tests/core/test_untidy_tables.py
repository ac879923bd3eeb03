"""Tables as people keep them give the right games, or a question."""

import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from support.project import ROOT
from support.requests import ask, controls
from support.results import PAIRS, brief, season

from elo_core import InputError, rate_list, rate_openings, read_games

MARCH = date(2026, 3, 1)
TWO = [("Ann", "Bob", 1), ("Bob", "Cy", 0.5)]


def read(text, **answers):
    return read_games(io.StringIO(text.replace("; ", "\n")), **answers)


def results(records):
    return [brief(game)[:3] for game in records.games]


def codes(records):
    return [record.code for record in records.skipped]


@pytest.mark.parametrize(
    "text",
    [
        "White,Score,Black,Score; Ann,1,Bob,0; Bob,0.5,Cy,0.5",
        "White,Black,Result; Ann,Bob,1-0; Round 2; White,Result,Black; Bob,½-½,Cy",
        "Winner,Loser,Draw; Ann,Bob,; Bob,Cy,stalemate",
        "id,winner,white_id,black_id; g1,white,Ann,Bob; g2,draw,Bob,Cy",
        "White Point,White ID,White Name,Black ID,Black Name; 1,N1,Ann,N2,Bob; 0.5,N2,Bob,N3,Cy",
        'White,Black,Result,Note; Ann,Bob,1-0,"adjourned; Bob,Cy,1/2,',
        "White,Black,Winner; Ann,Bob,Ann; Bob,Cy,draw",
        "White,Black,Result; Ann,Bob,1; Bob,Cy,0,5",
        "Valkea,Musta,Tulos; Ann,Bob,1-0; Bob,Cy,½",
        "Ann - Bob 1-0; Bob vs Cy ½-½",
        "| White | Black | Result |; |---|---|---|; | Ann | Bob | 1-0 |; | Bob | Cy | = |",
        "White,Black,Result,White,Black,Result; Ann,Bob,1-0,Bob,Cy,1/2-1/2",
        "Ann,Bob,1-0; Bob、Cy、引き分け",
    ],
)
def test_a_column_is_known_by_what_it_holds(text):
    found = read(text)
    assert (results(found), found.skipped) == (TWO, [])


@pytest.mark.parametrize(
    "text",
    [
        "Rating,White,Rating,Black,Result; 1800,Ann,1500,Bob,1-0",
        "Board,Rating,Home,Result,Away,Rating; 1,1800,Ann,1-0,Bob,1500",
        "White,Black,Result,White Elo,Black Elo; Ann,Bob,1-0,1800P12,(1500)",
        "Ann,1800,1-0,Bob,1500",
    ],
)
def test_each_rating_goes_with_its_name(text):
    assert [(side.name, side.rating) for side in read(text).games[0].sides] == [("Ann", 1800), ("Bob", 1500)]


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("Di,Ed,adjourned; Ann,Bob,1-0; Bob,Cy,1/2", ["suspended"]),
        (
            "Winner,Loser,Result; Ann,Bob,1-0; Di,Ed,forfeit; Bob,Cy,draw; Di,Ed,adjourned",
            ["forfeit", "suspended"],
        ),
        ("Ann,Bob,1-0; Bob,Cy,1/2; Di,Ed,,0-1", ["no_result"]),
        ("White,Black,Result; Ann,Bob,1-0; Bob,Cy,1/2; Lee,Di,Ed,0-1", ["shifted"]),
        ("White,Black,Result; Ann,Bob,1-0; Bob,Cy,1/2; " + "x" * 10_000 + ",Ed,0-1", ["long_name"]),
        ("White,Black,Result,Note; Ann,Bob,1-0," + "x" * 140_000 + "; Bob,Cy,1/2,", []),
    ],
    ids=range(6),
)
def test_a_bad_row_is_reported_and_costs_no_other(elo, tmp_path, text, reasons):
    found = read(text)
    assert (results(found), codes(found)) == (TWO, reasons)
    (tmp_path / "a.csv").write_text(text.replace("; ", "\n"))
    assert max(map(len, elo.text("list", tmp_path / "a.csv").splitlines())) < 400


def test_a_date_written_once_holds_for_the_rows_below():
    found = read("Date,White,Black,Result; 2026-03-01,a,b,1-0; ,c,d,1-0; 2026-03-08,b,c,1-0; 〃,d,a,1-0")
    assert [game.date.day for game in found.games] == [1, 1, 8, 8]


def test_one_slip_does_not_swap_day_and_month():
    days = ["03/02/2026", "10/02/2026", "03/21/2026", "04/03/2026", "11/03/2026"]
    text = "Date,White,Black,Result; " + "; ".join(f"{day},a,b,1-0" for day in days)
    with pytest.raises(InputError, match="--date-order"):
        read(text)
    found = read(text, date_order="dmy")
    assert (found.games[0].date, codes(found)) == (date(2026, 2, 3), ["bad_date"])


def test_a_game_listed_from_each_side_is_one_game():
    found = read("Player,Opponent,Outcome; Ann,Bob,win; Bob,Ann,loss; Bob,Cy,draw; Cy,Bob,draw")
    assert (results(found), codes(found)) == (TWO, ["other_side"] * 2)


@pytest.mark.parametrize(
    "text",
    [
        "四間飛車、1620、勝ち\nFourth File Rook,1500,loss\nfourth file rook,1500,loss",
        "opening, opponent's rating, result\nFourth File Rook, 1620, win\n四間飛車, 1500, loss\n四間, 1500, loss",
        "Fourth File Rook 1620 win\nFourth File Rook 1500 loss\n四間飛車　１５００　負け",
    ],
)
def test_typed_rows(text):
    [group] = rate_openings(read(text), start=1500).pools[0].splits["opening"]
    # + round(520 ÷ 25) = 1521; − round(421 ÷ 25) = 1504; − round(404 ÷ 25) = 1488.
    assert (group.key, group.running) == ("fourth_file", 1488)


def test_a_bad_first_typed_row_is_reported():
    assert codes(read("Static Rook, 1620, wim\nStatic Rook, 1500, win")) == ["bad_result"]


@pytest.mark.parametrize("names", [("Ishida", "ishida"), ("Yagura", "矢倉"), ("My Own", "my  own")])
def test_one_opening_however_it_is_written(names):
    found = rate_openings(read("\n".join(f"{name},1500,win" for name in names)))
    assert len(found.pools[0].splits["opening"]) == 1


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    file.seek(0)
    return file


GAMES = [["Date", "White", "Black", "Result"], [MARCH, "Ann", "Bob", "1-0"], [MARCH, "Bob", "Cy", "½-½"]]


def test_merged_cells_and_dates_from_1904():
    book = workbook(a=GAMES)
    book["a"].merge_cells("A2:A3")
    book.epoch = CALENDAR_MAC_1904
    assert [game.date for game in read_games(saved(book)).games] == [MARCH] * 2


def test_hidden_and_copied_sheets_do_not_count_twice():
    book = workbook(a=GAMES, copy=GAMES, old=[*GAMES, [MARCH, "Di", "Ed", "1-0"]])
    book["old"].sheet_state = "hidden"
    found = read_games(saved(book))
    assert (results(found), sorted(codes(found))) == (TWO, ["duplicate", "duplicate", "hidden_sheet"])
    assert len(read_games(saved(book), settle={"hidden": "use"}).games) == 3


def test_a_sheet_of_players_is_the_roster():
    book = workbook(games=GAMES[:2], players=[["Name", "Rating"], ["Ann", 1900], ["Bob", 1900]])
    assert [player.new_rating for player in rate_list(read_games(saved(book)), k=20).players] == [1910, 1890]


def test_a_formula_with_no_stored_value_is_reported():
    found = read_games(
        saved(workbook(a=[*GAMES, [MARCH, "Di", "Ed", '=IF(1,"1-0")'], ["=A2", "=B2", "=C3", "=D2"]]))
    )
    assert (results(found), codes(found)) == (TWO, ["uncomputed"] * 2)


def test_strict_ooxml():
    with (
        zipfile.ZipFile(saved(workbook(a=GAMES))) as usual,
        zipfile.ZipFile(file := io.BytesIO(), "w") as strict,
    ):
        for name in usual.namelist():
            text = usual.read(name).decode()
            for part in ("spreadsheetml/2006/main", "officeDocument/2006/relationships"):
                text = text.replace(
                    f"schemas.openxmlformats.org/{part}", f"purl.oclc.org/ooxml/{part.replace('2006/', '')}"
                )
            strict.writestr(name, text)
    assert results(read_games(io.BytesIO(file.getvalue()))) == TWO


def test_empty_styled_rows_are_not_padded_or_counted():
    book = workbook(a=GAMES)
    for row in range(4, 3000):
        book["a"].cell(row, 16384).font = Font(bold=True)
    assert results(read_games(saved(book))) == TWO


@pytest.mark.parametrize("name", ["season.xlsx", "clipboard.txt"])
def test_what_libreoffice_saves_and_copies(name):
    found = read_games(ROOT / "tests/samples/libreoffice" / name)
    assert [(*brief(game), game.first_rating) for game in found.games] == [
        ("Müller, Jörg", "山田 太郎", 1, date(2026, 3, 14), 1820),
        ('Ann "Rook" Lee', "Bob", 0.5, date(2026, 3, 14), None),
        ("Bob", "Müller, Jörg", 0, date(2026, 3, 21), 1500),
    ]


def test_the_page_shows_what_was_understood_and_a_menu_changes_it():
    files = {
        "a.csv": "White;Black;Result;Date\nDvořák Jiří;Černý Tomáš;1-0;13/02/2026\nA;B;1-0;01/03/2026".encode(
            "cp1250"
        )
    }
    reply = ask("list", {}, files)
    assert {"date_order@a.csv", "encoding@a.csv", "column.C@a.csv"} <= {*controls(reply, "").values()}
    assert "Windows-1250: Dvořák Jiří" in reply["details"]
    assert "Dvoøák" in ask("list", {"encoding@a.csv": "cp1252", "column.D@a.csv": "none"}, files)["details"]


HEADINGS = {
    "day": ["Date", "Played", "日付", "Päivä"],
    "first": ["White", "white player", "白", "Home"],
    "second": ["Black", "black player", "黒", "Away"],
    "result": ["Result", "Outcome", "結果", "Tulos"],
    "board": ["Board", "Table", "卓", "Pöytä"],
}


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.integers(0, 20))
def test_any_layout_gives_the_same_list_or_a_question(chance, seed):
    games = season(30, 8, seed=seed)  # no two on one day, so the dates alone give the order
    order = chance.sample(list(HEADINGS), len(HEADINGS))
    style = chance.choice([None, *range(4)])
    if style is None and order.index("first") > order.index(
        "second"
    ):  # with no heading, the left name comes first
        order = [{"first": "second", "second": "first"}.get(each, each) for each in order]
    spelling = chance.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%Y年%m月%d日"])
    scores = chance.choice([PAIRS, {1: "1:0", 0.5: "½:½", 0: "0:1"}, {1: "1", 0.5: "0.5", 0: "0"}])
    rows = []
    for first, second, score, day in chance.sample(games, len(games)):
        if chance.random() < 0.5:
            first, second, score = second, first, 1 - score
        cells = {"day": f"{day:{spelling}}", "first": first, "second": second, "result": scores[score]}
        rows.append([cells.get(each, str(chance.randint(1, 9))) for each in order])
    top = chance.choice(
        [[], [["Riverside Chess Club"], []], [["Season 2025"], ["Printed", "by the secretary"]]]
    )
    top = [*top, *([] if style is None else [[HEADINGS[each][style] for each in order]])]
    if separator := chance.choice([",", ";", "\t", "|", None]):
        file = io.StringIO("\n".join(separator.join(row) for row in [*top, *rows]))
    else:
        file = saved(workbook(one=[*top, *rows[:12]], two=[*top, *rows[12:]]))
    expected = dict.fromkeys({name for game in games for name in game[:2]}, 1500)
    for first, second, score, _day in games:
        change = 20 * (score - 1 / (1 + 10 ** ((expected[second] - expected[first]) / 400)))
        expected[first], expected[second] = expected[first] + change, expected[second] - change
    try:
        found = {
            player.name: player.new_rating for player in rate_list(read_games(file), k=20, start=1500).players
        }
    except InputError as error:
        found = error.code
    assert found in ("question", pytest.approx(expected))
