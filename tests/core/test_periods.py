"""FIDE's months, rosters, and what exports carry from one period to the next."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from support.requests import ask, controls, exported
from support.results import named, season, trf_line, write_results

from elo_core import InputError, rate_list, rate_openings, read_games
from elo_core.formats.loader import Limits, Loader
from site_hooks import samples

RATED = "Date,Event,White,Black,Result,White Elo,Black Elo; "


def rated(*texts, system="fide", **options):
    records = read_games(*(named(f"file{number}", text) for number, text in enumerate(texts)))
    return {player.name: player.new_rating for player in rate_list(records, system, **options).players}


def test_an_opponent_who_was_unrated_when_the_event_began_costs_nothing():
    rows = "2026-01-30,W,Ann,Cy,=,1800,1800; 2026-02-01,W,Neo,Ann,1-0,,1800; 2026-02-14,S,Neo,Bob,=,1700,1700"
    assert rated(RATED + rows, k=20)["Ann"] == 1800


def test_a_player_seen_unrated_is_new():
    rows = "2026-01-10,W,Neo,Bob,=,,1700; 2026-03-14,S,Neo,Ann,1-0,1700,1800"
    assert rated(RATED + rows)["Neo"] == 1700 + round(40 * 0.64)


def test_a_reports_last_day_decides_its_month():
    players = trf_line(1, "Ann", 1800, "0002 w 1") + "\n" + trf_line(2, "Bob", 1830, "0001 b 0")
    events = (
        f"012 {n}; 042 2026/{a}; 052 2026/{z}; {players}"
        for n, a, z in (("W", "01/29", "02/02"), ("S", "02/14", "02/15"))
    )
    assert rated(*events, k=20) == {"Ann": 1822, "Bob": 1808}  # 2 × 20 × 0.54


def test_the_rise_of_march_2024():
    rows = "2024-01-13,W,Ann,Bob,=,1500,1500; 2024-04-13,S,Ann,Bob,1-0,1700,1700"
    assert rated(RATED + rows, k=20)["Ann"] == 1500 + 0.4 * 500 + 10


def test_online_ratings_in_a_sheet_are_not_fides():
    text = "Site,White,Black,Result,WhiteElo,BlackElo; https://lichess.org/a,a,b,1-0,1800,1800"
    assert rated(text, k=20) == {"a": None, "b": None}


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Club rating; Ann Lee,1820*; Bob Roy,1820P",
        "First name,Surname,Rating; Seniors,,; Ann,Lee,1820; Bob,Roy,1820",
        "Name,Standard,Born; Ann Lee,1820,1980.0; Bob Roy,1820,1990.0",
        "Ann Lee,1820; Bob Roy,1820",
    ],
)
def test_rosters_as_clubs_keep_them(roster):
    found = rated("Ann Lee,Bob Roy,1-0", system="classic", k=20, roster=named("roster", roster))
    assert found == {"Ann Lee": 1830, "Bob Roy": 1810}


def test_a_roster_fault_is_named_on_the_page():
    files = {"a.csv": "Ann,Bob,1-0\nCy,Di,1-0", "r.csv": "Name,Rating\nAnn,18oo\nBob,1500\nCy,1500\nDi,1500"}
    details = ask("list", {}, files)["details"]
    assert "r.csv:2" in details
    assert "“18oo”" in details


@settings(max_examples=25)
@given(
    st.sampled_from(["classic --k 32", "fide --start 1700", "shogi --start 900", "glicko2"]),
    st.integers(0, 99),
    st.sets(st.integers(1, 79), min_size=1, max_size=4),
    st.booleans(),
    st.sampled_from(["csv", "xlsx"]),
)
def test_any_split_into_periods_equals_one_run(tmp_path_factory, options, seed, cuts, grows, kind):
    """Later periods name no setting, and their file may repeat all the games so far."""
    from elo_core.cli import main

    folder, games = tmp_path_factory.mktemp("periods"), season(80, 10, seed=seed)
    if options.startswith(("fide", "glicko2")):  # these rate a month at once
        cuts = {
            next(at for at, game in enumerate(games) if game[3].month == games[cut][3].month) for cut in cuts
        } - {0}

    def run(name, part, given):
        out = folder / f"{name}.{kind}"
        assert main(["list", str(write_results(folder / "in.csv", part)), *given, "--out", str(out)]) == 0
        return out

    last, start = ["--system", *options.split()], 0
    together = run("all", games, last)
    for end in sorted({*cuts, len(games)}):
        last, start = ["--roster", str(run(end, games[0 if grows else start : end], last))], end
    one, other = (
        {
            p.name: p.new_rating
            for p in rate_list(read_games(named("x", "y,z,1-0,2026-06-01")), roster=path).players
        }
        for path in (together, last[1])
    )
    assert other == pytest.approx(one, abs=1e-9)


def test_out_never_overwrites_an_input_or_leaves_half_a_file(elo, tmp_path, monkeypatch):
    games = write_results(tmp_path / "jan.csv", season(5))
    before = games.read_bytes()
    assert "--out" in elo.error("list", tmp_path, "--out", games)

    def fill_the_disk(path, content):
        with path.open("wb") as file:
            file.write(content[:40])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert "No space left" in elo.error("list", games, "--out", tmp_path / "list.csv")
    assert (list(tmp_path.iterdir()), games.read_bytes()) == ([games], before)


@pytest.mark.native
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "elo_core", "tables"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:17]) == (2, 1, "elo: Cannot write")


def test_a_list_from_no_game_is_a_failure(elo, tmp_path):
    (tmp_path / "a.csv").write_text("White,Black,Result\na,b,adjourned")
    assert "a.csv:2" in elo.error("list", tmp_path / "a.csv")


def test_a_statement_and_the_page_say_what_was_left_out_and_not_who_is_a_junior():
    files = {
        "a.csv": "Date,White,Black,Result\n2026-03-01,Kid,Bob,1-0\n2026-03-08,Kid,Bob,adjourned",
        "r.csv": "Name,Rating,Born\nKid,1800,2014\nBob,1800,1970",
    }
    assert "The game against Bob is left out" in ask("list", {"view.player": "Kid"}, files)["details"]
    page = exported("list", {"system": "fide"}, files, "rating-list.html").decode()
    assert "Games left out of this list: 1." in page
    assert not any(word in page.lower() for word in ("junior", "2014", " age", "under 18", "birth"))


def test_a_workbook_shows_two_decimals_at_most():
    book = exported("list", {}, {"a.csv": "a,b,1-0\nb,c,1-0\nc,a,0-1"}, "rating-list.xlsx")
    numbers = [
        cell
        for row in load_workbook(io.BytesIO(book)).active.values
        for cell in row
        if isinstance(cell, float)
    ]
    assert numbers
    assert all(round(number, 2) == number for number in numbers if abs(number) > 1)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_of_openings_carries_corrections_and_the_newest_stands(elo, tmp_path, kind):
    (kifu := tmp_path / "kifu").mkdir()
    for name, text in list(samples.records().items())[:138]:
        (kifu / name).write_text(text)
    first, second = read_games(kifu).games[:2]
    old, new = tmp_path / f"z-old.{kind}", tmp_path / f"a-new.{kind}"
    elo.text("openings", kifu, "--out", old)
    fixes = f"--start 1234 --result {first.source}={1 - first.score:g} --result {second.source}=out"
    expected = elo.json(f"openings {fixes}", kifu, "--out", new)["pools"]
    assert (expected[0]["overall"]["games"], expected[0]["start"]) == (137, 1234)
    assert elo.json("openings", kifu, old, new)["pools"] == elo.json("openings", new)["pools"] == expected


def test_a_correction_to_a_typed_row_stands_for_its_original():
    rows = {"a.txt": "Central Rook,1500,win\nStatic Rook,1600,win\nStatic Rook,1700,loss"}
    fix = next(
        field for field in controls(ask("openings", {}, rows), "fix.").values() if field.endswith("score")
    )
    export = exported("openings", {fix: "0.5"}, rows, "opening-games.csv")
    overall = (
        rate_openings(read_games(named("a.txt", rows["a.txt"]), named("b.csv", export))).pools[0].overall
    )
    assert (overall.tally.games, overall.tally.draws) == (3, 1)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_clean_sheet_loads_as_its_originals_did(elo, tmp_path, lang):
    (tmp_path / "a.txt").write_text(
        "Club\n1.3.2026;1800;Ann;1:0;Bob;1700\n〃;;Cy;adjourned;Di;\n15.3.2026;1700;Bob;=;Cy;"
    )
    before = elo.json(f"games --lang {lang}", tmp_path / "a.txt", "--out", tmp_path / "clean.csv")
    for paths in (["clean.csv"], ["clean.csv", "a.txt"]):
        after = elo.json("games", *(tmp_path / path for path in paths))
        assert [{**game, "source": ""} for game in after["games"]] == [
            {**g, "source": ""} for g in before["games"]
        ]
        assert "no_result" in [record["code"] for record in after["skipped"]]


def test_a_table_past_the_limit_is_refused_before_it_is_unpacked(monkeypatch):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", "a,b,1-0\n" * 50_000)
    monkeypatch.delattr(zipfile.ZipFile, "read")
    with pytest.raises(InputError, match="too_large_text"):
        Loader(Limits(text=100_000)).add("a.zip", file.getvalue())


def test_the_movement_since_a_day_without_the_inactive():
    records = read_games(named("a", "2026-01-10,Ann,Bob,1-0; 2026-02-10,Cy,Di,1-0; 2026-02-11,Ann,Di,0-1"))
    found = rate_list(records, "shogi", since="2026-02-01", hide_inactive=True).players
    # Ann, at 1516, loses round(432 ÷ 25) to Di at 1484.
    assert [(p.rank, p.name, p.change) for p in found] == [(1, "Cy", 16), (2, "Di", 1), (3, "Ann", -17)]


@pytest.mark.parametrize(
    "options", ["--k 32 --no-cap", "--system fide --start 1700", "--system glicko2", "--system uschess"]
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_one_workbook_holds_the_games_roster_and_settings(elo, tmp_path, options, lang):
    (tmp_path / "r.csv").write_text("Name,Rating,K,Games\nPlayer00001,1900,40,3\nIdle,1600,,")
    games, book = write_results(tmp_path / "a.csv", season(40)), tmp_path / "club.xlsx"
    whole = elo.json(
        f"list {options} --lang {lang} --with-games --out {book} --roster", tmp_path / "r.csv", games
    )
    assert elo.json("list", book)["players"] == whole["players"]
