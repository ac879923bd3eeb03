"""Python values go in as they are, and every result can be explained, tabulated and shown."""

import gc
import inspect
import io
import pickle
import struct
import zipfile
import zlib
from datetime import date, datetime
from fractions import Fraction

import pytest

import elo_core
from elo_core import (
    Game,
    InputError,
    check_norm,
    explain,
    find_shogi_target,
    find_target,
    first_rating,
    rate_classic,
    rate_fide,
    rate_glicko2,
    rate_list,
    rate_openings,
    rate_shogi,
    read_games,
    why_different,
)

CSV = "White,Black,Result,Date\nAnn,Bob,1-0,2025-01-05\nBob,Cy,1/2-1/2,2026-01-05\n"
ROWS = [
    {"White": "Ann", "Black": "Bob", "Result": 1.0, "Date": datetime(2025, 1, 5), "White Elo": 1613.5},
    {"White": "Bob", "Black": "Cy", "Result": 0.5, "Date": datetime(2026, 1, 5), "White Elo": None},
]
KIF = "先手：Tanaka, Ken(1500)\n後手：Ken(1700)\n1 ７六歩(77)\n2 投了\n"


def games():
    return read_games(io.StringIO(CSV))


def ratings(found):
    return {player.name: player.new_rating for player in found.players}


def test_a_third_item_is_the_handicap_or_the_deviation():
    assert rate_shogi(1500, [(1900, 1, "receive-bishop")]).new_rating == 1522  # (150 + 400) ÷ 25
    paper = rate_glicko2(1500, [(1400, 1, 30), (1550, 0, 100), (1700, 0, 300)], rd=200)
    assert paper.new_rating == pytest.approx(1464.06, abs=0.02)


@pytest.mark.parametrize(
    ("rating", "game", "code"),
    [
        (1.613, (1609, 1), "out_of_range"),
        (1613, (1.609, 1), "out_of_range"),
        (float("nan"), (1609, 1), "out_of_range"),
        (True, (1609, 1), "not_a_number"),
        (1613, (1609, 0.7), "not_a_result"),
        (1613, (1609, None), "missing"),
        (1613, (1609, 1, "receive-bishop"), "not_a_game"),
        (1613, 1609, "not_a_game"),
        (1613, (), "not_a_game"),
    ],
)
def test_a_value_is_never_read_as_text_or_dropped(rating, game, code):
    with pytest.raises(InputError) as raised:
        rate_classic(rating, [game])
    assert raised.value.code == code


def test_any_kind_of_number_and_any_iterable():
    assert rate_fide(Fraction(1613), iter([[1609.0, Fraction(1)]]), k=32.0).new_rating == 1629


def test_a_goal_takes_all_that_decides_k():
    assert find_target(1800, gain=20, born=2015, date="2026-06-01").result.k == 40
    assert find_target(1800, gain=20, games_played=5).result.k == 40
    assert not find_target(1800, gain=20, peak=2400).reachable


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("list a.csv --system shogi --k banana", "--k"),
        ("list a.csv --system shogi --k 20", "--k"),
        ("list a.csv --tau 0.5", "--tau"),
        ("list a.csv --system fide --no-cap", "--no-cap"),
        ("list a.csv --system glicko2 --one-event", "--one-event"),
        ("target 1800 --against 1700", "--against"),
        ("target 1800 --system classic --time-control rapid", "--time-control"),
        ("target 1500 1600 --system shogi", "GAME"),
    ],
)
def test_an_option_that_does_not_apply_is_refused_by_name(elo, line, option):
    assert elo.error(line).startswith(f"elo: {option}: This does not apply")


def test_the_library_refuses_them_too():
    with pytest.raises(InputError, match="k: This does not apply"):
        rate_list(games(), "shogi", k=20)
    with pytest.raises(TypeError, match="kk"):
        rate_list(games(), kk=20)
    for find in (find_target, find_shogi_target):
        with pytest.raises(InputError, match="not both"):
            find(1800, gain=10, reach=1900)


def test_a_list_rates_just_the_games_that_it_is_given():
    records = games()
    recent = [game for game in records.games if game.date.year == 2026]
    for given in (records._replace(games=recent), recent, iter(recent)):
        assert ratings(rate_list(given)) == {"Bob": 1500, "Cy": 1500}
    assert ratings(rate_list([Game("Ann", "Bob", 1)], k=32)) == {"Ann": 1516, "Bob": 1484}
    with pytest.raises(InputError, match="read_games"):
        rate_list(ROWS)


def test_a_merge_finds_the_copies_that_two_spellings_hid():
    row = "White,Black,Result,Date\n{},Bob,1-0,2025-01-05\n"
    records = read_games(io.StringIO(row.format("Ann")), io.StringIO(row.format("Anne")))
    assert (rate_list(records).rated, rate_list(records, merge={"Anne": "Ann"}).rated) == (2, 1)


def test_a_roster_may_be_a_mapping_rows_or_the_last_list():
    first, second = ([game] for game in games().games)
    for roster in ({"Ann": 1500, "Bob": 1900, "Cy": None}, [{"Name": "Bob", "Rating": 1900}]):
        assert ratings(rate_list(first, "shogi", roster=roster))["Ann"] == 1531
    with pytest.raises(InputError, match=r"\[Bob\]: “high” is not a number"):
        rate_list(first, roster={"Bob": "high"})
    apart = rate_list(second, "glicko2", roster=rate_list(first, "glicko2"))
    assert ratings(apart) == ratings(rate_list(games(), "glicko2"))


def expect_the_rows(records):
    assert [(g.names, g.score, g.date, g.first_rating) for g in records.games] == [
        (("Ann", "Bob"), 1, date(2025, 1, 5), 1613.5),
        (("Bob", "Cy"), 0.5, date(2026, 1, 5), None),
    ]


def test_open_files_and_rows_are_sources(tmp_path):
    (tmp_path / "a.csv").write_text(CSV, "utf-8-sig")
    with (tmp_path / "a.csv").open("rb") as binary, (tmp_path / "a.csv").open(encoding="utf-8") as text:
        assert read_games(binary).games == read_games(text).games == read_games(tmp_path / "a.csv").games
    expect_the_rows(read_games(iter(ROWS)))
    with pytest.raises(InputError, match="not a path"):
        read_games(42)


@pytest.mark.native
@pytest.mark.parametrize("package", ["pandas", "polars"])
def test_frames_go_in_and_come_out(package):
    frame = __import__(package).DataFrame
    records = read_games(frame(ROWS))
    expect_the_rows(records)
    expect_the_rows(read_games(frame(records.rows())))
    assert list(frame(rate_list(records).rows())["name"]) == ["Ann", "Cy", "Bob"]


RESULTS = {
    "fide": lambda: rate_fide(1613, "1609:win"),
    "classic": lambda: rate_classic(1613, "1609:win"),
    "shogi": lambda: rate_shogi(1500, "1600:win"),
    "glicko2": lambda: rate_glicko2(1500, "1400/30:win"),
    "target": lambda: find_target(1800, [1900, 1700]),
    "shogi_target": lambda: find_shogi_target(1500),
    "first": lambda: first_rating("1600:1 1700:0"),
    "norm": lambda: check_norm("2500:1 " * 9),
    "why": lambda: why_different(2192, "1800:1", 2196, k=40),
    "list": lambda: rate_list([Game("<b>", "Bob", 1)], player="Bob"),
    "games": games,
    "openings": lambda: rate_openings(read_games(io.StringIO(KIF)), players=["Ken"]),
}


@pytest.mark.parametrize("name", RESULTS)
def test_every_result_explains_tabulates_shows_and_pickles(name):
    result = RESULTS[name]()
    english, japanese = explain(result), explain(result, "ja")
    assert len(english) == len(japanese)
    assert english != japanese or name in ("games", "openings")
    assert all(
        isinstance(value, str | int | float | date | None) for row in result.rows() for value in row.values()
    )
    assert "<table" in result._repr_html_()
    assert "<b>" not in result._repr_html_()
    assert pickle.loads(pickle.dumps(result)).rows() == result.rows()


def test_the_public_names_and_signatures_can_be_looked_up():
    assert {"rate_fide", "read_games", "InputError"} <= set(dir(elo_core))
    assert all(getattr(elo_core, name) for name in dir(elo_core))
    assert str(inspect.signature(check_norm)) == "(games, title='GM', *, federation=None, rounds=None)"


@pytest.mark.parametrize(("players", "wins"), [(["Tanaka, Ken"], 1), (["Ken"], 0), ("alias, tanaka,ken", 1)])
def test_a_comma_in_a_name_does_not_split_it(players, wins):
    [pool] = rate_openings(read_games(io.StringIO(KIF)), players=players).pools
    assert pool.overall.tally.wins == wins


def test_a_game_knows_its_players_start_and_ending():
    kif = "開始日時：2026/03/01 19:05:30\n" + KIF.replace("投了", "切れ負け")
    pgn = '[White "a"]\n[Black "b"]\n[Result "1-0"]\n[WhiteFideId "1503014"]\n\n1. e4 1-0'
    shogi, chess = read_games(io.StringIO(kif), io.StringIO(pgn)).games
    assert (shogi.time, shogi.ending, chess.sides[0].id) == ("19:05:30", "time", "1503014")


def test_a_zip_with_a_unicode_path_field():
    name, legacy = "将棋の棋譜/名人戦第一局.kif", "将棋の棋譜/名人戦第一局.kif".encode("cp932")
    field = struct.pack("<BI", 1, zlib.crc32(legacy)) + name.encode()
    member = zipfile.ZipInfo("x" * len(legacy))
    member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(member, KIF)
    [game] = read_games(io.BytesIO(data.getvalue().replace(b"x" * len(legacy), legacy))).games
    assert game.source.endswith(name)


def test_a_failed_reading_leaves_the_garbage_collector_on():
    with pytest.raises(InputError):
        read_games("no such file")
    assert gc.isenabled()
