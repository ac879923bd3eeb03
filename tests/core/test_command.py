import csv
import io
import shlex

import pytest

from elo_core import tools
from elo_core.cli import OTHER_COMMANDS, main


def test_json_keys(elo):
    answer = elo.json("fide 1613 1609:win --k 32")
    figures = {
        key: answer[key] for key in ("new_rating", "change", "exact_change", "k", "score", "expected_score")
    }
    assert figures == {
        "new_rating": 1629,
        "change": 16,
        "exact_change": 15.68,
        "k": 32,
        "score": 1,
        "expected_score": 0.51,
    }
    assert answer["games"] == [
        {"number": 1, "opponent": 1609, "score": 1, "expected_score": 0.51, "exact_change": 15.68}
    ]
    assert answer["performances"] == {"fide": 2409, "linear": 2409, "exact": None}
    assert all(step["text"] and step["rule"] for step in answer["steps"])


def test_options_may_come_between_games(elo):
    assert elo.json("--lang ja classic 1200 --k 40 2400:draw --no-cap bye")["change"] == 20


def test_one_game_shows_each_outcome_with_the_opponents_own_k(elo):
    text = elo.text("fide 2700 2200:win")
    assert "Loss  -10  You: 2690  Opponent: +18" in text


def test_the_other_system_is_shown_only_where_it_differs(elo):
    assert "gives 2196 (+4)" in elo.text("fide 2192 1800:win --k 40")
    assert "give 2195 (+3)" in elo.text("classic 2192 1800:win --k 40")
    assert "curve" not in elo.text("fide 1613 1609:win --k 32")


def test_the_language_follows_the_locale_unless_given(elo, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert elo.text("fide 1613 1609:win").startswith("新しい FIDE レーティング: 1623")
    assert elo.text("fide 1613 1609:win --lang=en").startswith("New FIDE rating: 1623")


def test_bad_input_exits_2_and_cannot_drive_the_terminal(elo):
    assert elo.error("fide 1613 1609:win --k x") == "elo: --k: “x” is not a number.\n"
    assert "\x1b" not in elo.error("fide \x1b[2J 1609:win")


@pytest.mark.parametrize("command", [*tools.commands(), *OTHER_COMMANDS])
def test_help_shows_examples_and_those_without_files_run(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    examples = capsys.readouterr().out.split("examples:\n")[1].splitlines()
    assert examples
    if command not in ("site", "games", "openings", "list"):
        assert [main(shlex.split(line.split(">")[0])[1:]) for line in examples] == [0] * len(examples)


def test_tables(elo):
    curve = {row["difference"]: round(100 * row["curve_higher"]) for row in elo.json("tables")["difference"]}
    assert [curve[gap] for gap in (0, 50, 100, 200, 300, 400)] == [50, 57, 64, 76, 85, 91]
    rows = list(csv.reader(io.StringIO(elo.text("tables fide-expected --format csv"))))
    assert (len(rows), rows[-1]) == (52, ["736", "", "1.0", "0.0"])
    assert "| 20 | +200 | +15.2 | +5.2 | −4.8 |" in elo.text("tables points")


@pytest.mark.native
def test_building_the_site_never_empties_someone_elses_folder(elo, tmp_path):
    (tmp_path / "thesis.txt").write_text("precious")
    assert "holds other files" in elo.error("site build --out", tmp_path)
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.native
def test_a_missing_node_gets_a_plain_message(elo, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("site_hooks.runtime.user_cache_path", lambda name: tmp_path / "cache")
    assert "needs Node.js" in elo.error("site build --out", tmp_path / "site")


def test_the_opponents_k_is_whole_under_fide_only(elo):
    assert "not a whole number" in elo.error("fide 1800 1800:win --opponent-k 20.5")
    assert "20.5" in elo.text("classic 1800 1800:win --opponent-k 20.5")
