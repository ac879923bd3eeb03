"""PGN, TRF and sheets of results."""

import json
import time
import zipfile
from collections import Counter
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.results import PAIRS, brief, pgn, season, trf_line, write_results, write_rows

from elo_core import InputError, browser, read_games
from elo_core.analysis.records.collection import read_files
from elo_core.formats.loader import Limits, Loader

GAME = '[White "a"]\n[Black "b"]\n[Result "1-0"]\n{}\n1. e4 1-0\n'
TRF = "\n".join(
    [
        "012 Open",
        "042 2025/05/03",
        trf_line(1, "Ann", 1800, "0002 w 1", "0003 b ="),
        trf_line(2, "Bob", 1700, "0001 b 0", "0000 - U"),
        trf_line(3, "Cy", 1600, "0000 - H", "0001 w ="),
    ]
)


@pytest.fixture
def read(tmp_path):
    def read(*contents, **answers):
        paths = [tmp_path / f"file{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_games(*paths, **answers)

    return read


def codes(records):
    return [record.code for record in records.skipped]


def test_real_pgn_files(corpus):
    for expected in json.loads((corpus / "pgn/expected.json").read_text()):
        games = read_games(corpus / "pgn" / expected["file"]).games
        assert Counter(PAIRS[game.score] for game in games) == expected["results"]
        assert (
            sum(None not in (game.first_rating, game.second_rating) for game in games)
            == expected["both_rated"]
        )


def test_real_trf_files(corpus):
    for expected in json.loads((corpus / "trf/expected.json").read_text()):
        games = read_games(corpus / "trf" / expected["file"]).games
        assert (len(games), sum(game.score for game in games)) == (
            expected["games"],
            expected["first_points"],
        )


@pytest.mark.parametrize("missing", ["?", "-", "", "0"])
def test_a_missing_rating_keeps_the_game(read, missing):
    [game] = read(GAME.format(f'[WhiteElo "{missing}"]\n[BlackELO "1850"]\n')).games
    assert (game.first_rating, game.second_rating) == (None, 1850)


@pytest.mark.parametrize("text", [GAME.format("") * 2, '[White "a"]\n[Black "b"]\n[Result "0-1"]\n\n' * 2])
def test_games_with_no_gap_or_no_moves_stay_apart(read, text):
    assert len(read(text).games) == 2


def test_a_tag_in_a_comment_starts_no_game(read):
    assert len(read(GAME.format('\n{ see\n[White "x"]\n}')).games) == 1


def test_a_late_accent_in_a_large_file(read):
    text = pgn(season(2000)) + GAME.format("").replace('"a"', '"Müller"')
    assert len(text) > 1_000_000
    assert read(text).games[-1].first == read(text.encode("cp1252")).games[-1].first == "Müller"


def test_an_unfinished_game_and_a_contradiction_are_reported(read):
    found = read(GAME.format("").replace("1-0", "*") + "\n" + GAME.format("").replace("e4 1-0", "e4 0-1"))
    assert (found.games, codes(found)) == ([], ["no_result", "results_differ"])


def test_trf_gives_each_game_once_and_lists_byes(read):
    found = read(TRF)
    assert [brief(game) for game in found.games] == [
        ("Ann", "Bob", 1, date(2025, 5, 3)),
        ("Cy", "Ann", 0.5, date(2025, 5, 3)),
    ]
    assert codes(found) == ["round_bye"] * 2


def test_trf_with_a_name_padded_by_bytes(read):
    game = read(TRF.replace("Ann" + " " * 6, "山田 太郎").encode("cp932")).games[0]
    assert (game.first, game.first_rating, game.score) == ("山田 太郎", 1800, 1)


def test_trf_with_an_opponent_and_a_bye_code(elo, tmp_path):
    (tmp_path / "a.trf").write_text(
        f"{trf_line(1, 'Ann', 1800, '0002 b Z')}\n{trf_line(2, 'Bob', 1700, '0001 w Z')}"
    )
    answer = elo.json("games", tmp_path / "a.trf")
    [skipped] = answer["skipped"]
    assert (answer["games"], skipped["source"][-7:], skipped["reason"][:7]) == ([], "a.trf:2", "Round 1")


def test_results_that_excel_made_into_dates_are_never_scored(read):
    found = read("White,Black,Result\na,b,1-0\na,b,½-½\na,b,Jan-00\na,b,1月2日\n")
    assert [game.score for game in found.games] == [1, 0.5]
    assert [(record.source[-1], record.code) for record in found.skipped] == [
        (n, "result_is_date") for n in "45"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Club night\n\nResult;Date;Black;White\n1:0;25.3.2025;Bob;Ann\n;;;\n",
        "日付\t先手\t後手\t勝敗\n令和７年３月２５日\tAnn\tBob\t先手勝ち\n",
        "DATE,WINNER,LOSER\n25 Mar 2025,Ann,Bob\n",
        "Player,Opponent,Colour,Result,Date\nBob,Ann,Black,loss,3/25/2025\n",
        "2025-03-25,Ann,Bob,1-0\n",
    ],
)
def test_sheets_as_people_keep_them(read, text):
    found = read(text)
    assert ([brief(game) for game in found.games], found.skipped) == (
        [("Ann", "Bob", 1, date(2025, 3, 25))],
        [],
    )


def test_an_ambiguous_date_or_column_is_asked_about(read):
    dates = "White,Black,Result,Date\na,b,1-0,01/02/2026\n"
    with pytest.raises(InputError, match="--date-order dmy"):
        read(dates)
    assert read(dates, date_order="mdy").games[0].date == date(2026, 1, 2)
    columns = "White,Black,Result,Result\na,b,1-0,0-1\n"
    with pytest.raises(InputError, match="--column result=D"):
        read(columns)
    assert read(columns, columns={"result": "D"}).games[0].score == 0


def test_a_game_in_two_files_counts_once_and_a_rematch_twice(read):
    row = "Ann,Bob,1-0,2025-05-03\n"
    found = read(TRF, f"White,Black,Result,Date\n{row}{row}")
    assert (len(found.games), codes(found).count("duplicate")) == (3, 1)


def test_the_moves_tell_a_rematch_from_a_copy_in_another_notation(read):
    game = GAME.format('[Date "2025.05.03"]\n').replace("1. e4", "{}")
    plain, annotated = "1. e4 d5 2. exd5 O-O", "1.e4! {best} d5 (1... e5 (1... c5)) 2.ed5+ $1 0-0"
    assert len(read(game.format(plain), game.format(annotated)).games) == 1
    assert len(read(game.format(plain), game.format("1. d4")).games) == 2


def test_a_whole_undated_file_given_twice_counts_once(read):
    sheet = "White,Black,Result\n" + "".join(f"{a},{b},{PAIRS[score]}\n" for a, b, score, _ in season(50))
    assert len(read(sheet, sheet).games) == 50


@pytest.mark.parametrize("name", ["P1 Ann", "PI Ling", "N-Dala", "先手-A"])
def test_a_name_does_not_turn_a_sheet_into_a_shogi_record(read, name):
    assert [game.first for game in read(f"White,Black,Result\n{name},Bob,1-0\n").games] == [name]


def test_a_workbook_reads_as_its_csv_does(tmp_path):
    one, other = (read_games(write_results(tmp_path / name, season(40))) for name in ("a.xlsx", "a.csv"))
    assert [brief(game) for game in one.games] == [brief(game) for game in other.games] == season(40)


def test_limits_count_unpacked_sizes(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.pgn", " " * 2_000_000)
    book = write_rows(tmp_path / "a.xlsx", [["x" * 30_000 + str(n)] for n in range(70)])
    for path in (tmp_path / "a.zip", book):
        assert path.stat().st_size < 100_000
        with pytest.raises(InputError, match="too_large"):
            Loader(Limits(bytes=1_000_000)).add(path.name, path.read_bytes())
    with pytest.raises(InputError, match="too_many_records"):
        Loader(Limits(records=9)).add("a", pgn(season(10)).encode())


def test_the_browser_s_limits_are_for_all_its_batches_together(monkeypatch):
    monkeypatch.setattr("elo_core.formats.loader.BROWSER_LIMITS", Limits(bytes=100))
    assert browser.begin_batch("one", "a.csv", 60, 1)
    assert browser.add_file("one", "a.csv", memoryview(b"x" * 60), float)
    assert not browser.begin_batch("two", "b.csv", 60, 1)
    browser.keep_batches([])
    assert browser.begin_batch("three", "b.csv", 60, 1)
    browser.keep_batches([])


def load(data):
    """Every input must give games, reasons, a question or a roster."""
    loader = Loader()
    loader.add("file", data)
    found = read_files(loader.files, {}, {})
    assert all(game.score in (0, 0.5, 1) for game in found.games)
    return found


SAMPLES = [
    pgn(season(3), 8).encode(),
    TRF.encode(),
    "白,黒,結果,日付\nあ,い,1-0,2025/1/30\nい,あ,½,2025/2/1\n".encode(),
]


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 700),
    st.integers(0, 700),
    st.binary(max_size=12) | st.text('[]"{}\n 0-1,', max_size=9).map(str.encode),
)
def test_damaged_and_truncated_files_give_games_or_reasons(sample, cut, resume, inserted):
    assert any(load(sample[:cut] + inserted + sample[cut + resume :]))


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b'[Event "', b"001    1 "]), st.binary(max_size=300))
def test_arbitrary_bytes_give_games_or_reasons(start, rest):
    assert any(load(start + rest))


def test_a_truncated_workbook_is_reported(tmp_path):
    data = write_results(tmp_path / "a.xlsx", season(40)).read_bytes()
    assert {load(data[:cut]).skipped[0].code for cut in range(10, len(data) - 30, 97)} == {"damaged"}


@pytest.mark.parametrize("start", SAMPLES, ids=["pgn", "trf", "csv"])
@pytest.mark.parametrize("repeated", ["[", '[a "', "{", '"', " ", "1", ",", "\n", "\n\n[", '[a "b"]', "001 "])
def test_long_runs_of_one_thing_cannot_hang_a_reader(start, repeated):
    # Quadratic work on a megabyte would take minutes. This guards against a hang, and is no benchmark.
    began = time.process_time()
    load(start + repeated.encode() * (1_000_000 // len(repeated) // (10 if len(repeated) > 2 else 1)))
    assert time.process_time() - began < 30
