from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from support.results import season, trf_line, write_results, write_rows

from elo_core import rate_list, read_games

SYSTEMS = ("classic", "fide", "shogi", "glicko2")
DAY = date(2025, 5, 3)


def ratings(answer):
    return {player["name"]: player["new_rating"] for player in answer["players"]}


@pytest.fixture
def make(elo, tmp_path):
    def make(options, games, *roster):
        if roster:
            options += f" --roster {write_rows(tmp_path / 'roster.csv', roster)}"
        return elo.json(f"list {options}", write_results(tmp_path / "games.csv", games))

    return make


@pytest.mark.native
def test_classic_agrees_with_evalica_when_uncapped(make):
    import evalica

    games = season(3000, 40)
    winners = {1: evalica.Winner.X, 0.5: evalica.Winner.Draw, 0: evalica.Winner.Y}
    first, second, scores, _ = map(list, zip(*games, strict=True))
    theirs = evalica.elo(first, second, [winners[score] for score in scores], initial=1500, k=64).scores
    assert ratings(make("--no-cap --k 64", games)) == pytest.approx(theirs.to_dict(), abs=1e-6)


def test_the_shogi_rule_updates_after_each_game(make):
    answer = make("--system shogi --start 2000", [("a", "b", 1)] * 2)
    assert ratings(answer) == {"a": 2016 + 15, "b": 1984 - 15}


def test_a_roster_gives_each_player_their_own_start_and_k(make):
    answer = make(
        "--k 10",
        [("a", "b", 1)],
        ["Name", "Rating", "K"],
        ["a", 1600, 40],
        ["b", 1600, ""],
        ["idle", 1700, ""],
    )
    assert ratings(answer) == {"idle": 1700, "a": 1620, "b": 1595}
    assert [player["rank"] for player in answer["players"]] == [1, 2, 3]


def test_fide_rates_a_month_from_one_list_with_the_700_rule(make):
    roster = ["Name", "Rating", "K"], ["a", 1800, 40], ["b", 1800, 20]
    may = [("a", "b", 1, DAY)] * 20
    assert ratings(make("--system fide", may, *roster)) == {"a": 1800 + 35 * 10, "b": 1800 - 20 * 10}
    # In June the gap is capped at 400, and the table gives 0.92.
    june = [("a", "b", 0, date(2025, 6, 1))]
    assert ratings(make("--system fide", may + june, *roster)) == {"a": 2150 - 37, "b": 1600 + 18}


def test_fide_pools_a_newcomers_games_across_months(make):
    opponents = {1902: 1, 1877: 0, 1884: 1, 2012: 0, 1832: 1}
    games = [("new", f"p{r}", s, date(2025, month, 1)) for month, (r, s) in enumerate(opponents.items(), 1)]
    roster = ["Name", "Rating"], *([f"p{rating}", rating] for rating in opponents)
    assert ratings(make("--system fide", games, *roster)) == {"new": 1922} | {f"p{r}": r for r in opponents}
    assert ratings(make("--system fide", games[:4], *roster))["new"] is None


def test_an_events_report_takes_a_juniors_k_from_the_file(elo, tmp_path):
    lines = (
        "042 2025/05/03",
        trf_line(1, "Kid", 1800, "0002 w 1", born="2012/01/01"),
        trf_line(2, "Bob", 1800, "0001 b 0"),
    )
    (tmp_path / "a.trf").write_text("\n".join(lines))
    answer = elo.json("list --system fide", tmp_path / "a.trf")
    assert ratings(answer) == {"Kid": 1820, "Bob": 1790}
    assert "list_assumed_k" in [note["code"] for note in answer["notes"]]


def test_online_ratings_are_not_taken_for_fides(elo, tmp_path):
    tags = {
        "Site": "https://lichess.org/x",
        "White": "a",
        "Black": "b",
        "Result": "1-0",
        "WhiteElo": 2000,
        "BlackElo": 2000,
    }
    (tmp_path / "a.pgn").write_text("".join(f'[{name} "{value}"]\n' for name, value in tags.items()))
    assert ratings(elo.json("list --system fide", tmp_path / "a.pgn")) == {"a": None, "b": None}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("export", "lang"), [("list.csv", "en"), ("list.xlsx", "ja")])
@pytest.mark.parametrize("seed", range(4))
def test_periods_run_apart_equal_the_same_run_together(elo, tmp_path, system, export, lang, seed):
    games = season(160, 24, seed=seed)
    # Juniors, newcomers, the unrated, and players near the floor and near 2400.
    starts = [1405, 1410, 1700, 1800, 2290, 2395, "", ""]
    rows = [
        [f"Player{n:05}", starts[n % 8], 2010 if n % 3 == 0 else "", 20 if n % 5 == 0 else ""]
        for n in range(20)
    ]
    roster = write_rows(tmp_path / "roster.csv", [["Name", "Rating", "Born", "Games"], *rows])
    command = f"list --system {system} --lang {lang}"
    together = elo.json(f"{command} --roster {roster}", write_results(tmp_path / "all.csv", games))
    for months in (range(1, 3), range(3, 7), range(7, 13)):
        part = write_results(tmp_path / "part.csv", [game for game in games if game[3].month in months])
        out = tmp_path / f"{months[0]}{export}"
        apart = elo.json(f"{command} --roster {roster} --out {out}", part)
        roster = out
    assert ratings(apart) == pytest.approx(ratings(together), abs=1e-9)
    assert [p["provisional"] for p in apart["players"]] == [p["provisional"] for p in together["players"]]


@settings(max_examples=30)
@given(st.sampled_from(["classic", "shogi"]), st.integers(1, 200), st.integers())
def test_with_one_k_no_points_are_made_or_lost(tmp_path_factory, system, count, seed):
    path = write_results(tmp_path_factory.mktemp("list") / "a.csv", season(count, seed=seed))
    found = rate_list(read_games(path), system)
    assert sum(player.change for player in found.players) == pytest.approx(0, abs=1e-6)
    assert sum(player.games for player in found.players) == 2 * found.rated == 2 * count


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_statement_has_every_game_and_ends_at_the_new_rating(make, system):
    answer = make(f"--system {system} --start 1800 --player player00003", season(90))
    [player] = [player for player in answer["players"] if player["name"] == "Player00003"]
    changes = [game["exact_change"] for turn in answer["statement"] for game in turn["games"]]
    assert len(changes) == player["games"]
    assert sum(changes) == pytest.approx(player["change"], abs=5 if system == "fide" else 1e-6)
    assert answer["statement"][-1]["rating"] == player["new_rating"]


def test_all_problems_come_in_one_pass_and_the_counts_add_up(elo, tmp_path):
    rows = [
        ["White", "Black", "Result"],
        ["a", "b", "1-0"],
        ["a", "a", "1-0"],
        ["a", "b", "2-0"],
        ["a", "", "1-0"],
        ["a", "b", "+/-"],
    ]
    text = elo.text("list", write_rows(tmp_path / "a.csv", rows))
    assert "5 read = 1 used + 4 left out" in text
    assert all(f"a.csv:{row}" in text for row in (3, 4, 5, 6))


@pytest.mark.parametrize(
    ("one", "other"), [("Tanaka, Ken", "Ken Tanaka"), ("髙橋 一郎", "高橋一郎"), ("Müller", "Muller")]
)
def test_name_variants_are_suggested_and_merged_only_on_request(tmp_path, elo, one, other):
    path = write_results(tmp_path / "a.csv", [(one, "x", 1), (other, "x", 1)])
    answer = elo.json("list", path)
    assert len(answer["players"]) == 3
    assert "name_variant" in [note["code"] for note in answer["notes"]]
    merged = rate_list(read_games(path), merge={other: one})
    assert [(player.name, player.games) for player in merged.players] == [(one, 2), ("x", 2)]


def test_every_bad_roster_row_is_named_and_the_good_rows_are_kept(make):
    roster = ["Name", "Rating"], ["a", "15oo"], ["b", 1500], ["b", 1600], ["c", 1700], ["d", 1700]
    answer = make("--k 20", [("a", "b", 1), ("c", "d", 1)], *roster)
    reasons = {record["source"].rpartition("/")[2]: record["reason"] for record in answer["skipped"]}
    assert "“15oo”" in reasons["roster.csv:2"]
    assert "“b” is listed twice" in reasons["roster.csv:4"]
    assert "needs correcting first" in reasons["games.csv:2"]
    assert (ratings(answer)["c"], answer["rated"]) == (1710, 1)


def test_names_stay_text_in_every_export(elo, tmp_path):
    names = ["=1+1", "<img src=x onerror=alert(1)>"]
    games = write_results(tmp_path / "a.csv", [(*names, 1)])
    for kind in ("csv", "xlsx", "html"):
        elo.text(f"list --out {tmp_path}/out.{kind}", games)
    assert ",'=1+1," in (tmp_path / "out.csv").read_text("utf-8")
    cell = load_workbook(tmp_path / "out.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;img" in page
    assert "<img" not in page
    assert "a.csv" not in page
    assert list(ratings(elo.json(f"list --roster {tmp_path}/out.csv --settle held=same", games))) == names


def test_a_roster_as_excel_leaves_it(make):
    roster = (
        ["Club"],
        ["Name", "Rating", "Born"],
        ["a", "1.800", 40907],
        ["b", "1,800", ""],
        ["Average", 1800, ""],
    )
    assert ratings(make("--system fide", [("a", "b", 1, DAY)], *roster)) == {"a": 1820, "b": 1790}
