"""A system is one module and one line in the registry. So is a format."""

import sys
from types import SimpleNamespace

import pytest
from support.project import ROOT
from support.requests import ask, figure, table

from elo_core import Game, explain, formats, rate_list, read_games, systems

GAMES = "White,Black,Result\nAnn,Bob,1-0\nAnn,Cy,1-0\n"


@pytest.fixture(autouse=True)
def ladder(monkeypatch):
    monkeypatch.setitem(systems.SYSTEMS, "ladder", "support.ladder")


def test_a_single_game(elo):
    assert elo.json("ladder 1500 1600:win --stake 7")["new_rating"] == 1507
    assert "The game is worth -10. [House rules]" in elo.text("ladder 1500 1600:loss")
    assert (
        figure(ask("ladder", {"rating": "1500", "opponent": "1600", "result": "win", "stake": "7"})) == "1507"
    )


def test_a_list(elo, tmp_path):
    (tmp_path / "a.csv").write_text(GAMES)
    answer = elo.json("list --system ladder --stake 7 --player Ann", tmp_path)
    assert [player["new_rating"] for player in answer["players"]] == [1514, 1493, 1493]
    assert len(answer["statement"]) == 2
    reply = ask("list", {"system": "ladder", "stake": "7", "k": "for another system"}, {"a.csv": GAMES})
    assert [row[2] for row in table(reply, "Rating list")] == ["1514*", "1493*", "1493*"]
    assert "worth +10" in explain(rate_list(read_games(tmp_path), "ladder", player="Ann"))[0]
    assert elo.error("list --stake 7", tmp_path).startswith("elo: --stake: This does not apply")


@pytest.mark.native
def test_its_form_is_drawn_from_its_fields():
    from site_hooks import calculators

    assert 'name="stake"' in calculators.render("", "ladder")
    assert 'data-only="system=ladder"' in calculators.render("", "list")


def test_a_format(tmp_path, monkeypatch):
    def read(text, file, answers):
        return [Game(*line.split()[1:], 1, file=file) for line in text.splitlines()]

    monkeypatch.setitem(sys.modules, "beats", SimpleNamespace(read=read))
    monkeypatch.setitem(formats.FORMATS, "beats", "BEAT ")
    (tmp_path / "a").write_text("BEAT Ann Bob")
    assert [game.names for game in read_games(tmp_path).games] == [("Ann", "Bob")]


def test_the_architecture_page_shows_this_recipe():
    recipe = (ROOT / "tests/support/ladder.py").read_text("utf-8").partition("\nLABEL")[2]
    assert recipe in (ROOT / "docs/en/architecture.md").read_text("utf-8")
