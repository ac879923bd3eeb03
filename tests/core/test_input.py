import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.requests import ask

from elo_core import InputError, explain, rate_fide, tools


@pytest.mark.parametrize(
    ("rating", "game"),
    [
        ("１６１３", "１６０９：勝ち"),
        (" 1613　", "1609:WIN"),
        ("1,613", "1609.0:1"),
        ("１、６１３", "1 609:○"),
        (1613, (1609, 1.0)),
    ],
)
def test_values_as_people_type_them(rating, game):
    assert rate_fide(rating, [game], k=32).new_rating == 1629


@pytest.mark.parametrize("word", ["draw", "0.5", "0,5", "½", "1/2", "=", "引き分け", "０。５"])
def test_spellings_of_a_draw(word):
    assert rate_fide(1800, [f"1900:{word}"], k=20).exact_change == 2.8


@pytest.mark.parametrize(
    "day", ["2025-09-30", "2025/9/30", "2025年9月30日", "２０２５ー０９ー３０", "20250930"]
)
def test_spellings_of_a_date(day):
    assert rate_fide(2700, "2200:win", date=day).exact_change == 0.8


@pytest.mark.parametrize(
    ("rating", "game", "options", "message"),
    [
        ("nan", "1600:win", {}, "rating: “nan” is not a number"),
        ("1e3", "1600:win", {}, "not a number"),
        ("1.61", "1600:win", {}, "not between"),
        (16130, "1600:win", {}, "“16130” is not between 10 and 4000"),
        (1613.5, "1600:win", {}, "not a whole number"),
        (1613, "1600:win 1600:maybe", {}, "Game 2: “maybe” is not a result"),
        (1613, "1600", {}, "“1600” is not a game"),
        (1613, ":win", {}, "not a game"),
        (1613, "", {}, "opponent: A value is needed"),
        (1613, "1600:win", {"k": 0}, "k: “0” is not between"),
        (1613, "1600:win", {"date": "01/02/2025"}, "year first"),
        (1613, "1600:win", {"date": "2025-02-30"}, "not a date"),
        (1613, "1600:win", {"born": 98}, "not a year of birth"),
        (1613, "1600:win", {"born": 2026, "date": "2025-01-01"}, "after the event"),
        (1613, "1600:win " * 10_001, {}, "more than 10000 games"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_the_place_and_the_cause(rating, game, options, message):
    with pytest.raises(InputError, match=message):
        rate_fide(rating, game, **options)


def test_the_working_has_the_users_numbers_and_a_rule_for_each_step():
    lines = explain(rate_fide(2200, "1500:win", k=20))
    assert lines[1] == "Difference: 2200 - 1500 = +700, capped at +400. [FIDE B.02 (2025-10) §8.3.1]"
    assert "20 × (1 - 0.92) = +1.60" in lines[3]


def test_the_browser_gets_every_error_with_its_position():
    fields = [("rating", "x"), ("opponent", "1600"), ("result", "win"), ("opponent", "y"), ("result", "win")]
    assert [error["position"] for error in ask("chess", fields)["errors"]] == [0, 3]


NAMES = """
rating opponent result status system k games born peak date time_control cap other_games opponent_k
edition handicap handicap_scale pasted player start event event_date list_rating aim gain reach against norm
title federation own_federation claimed rd opponent_rd volatility tau one_event view.sort view.player merge.a
""".split()
WORDS = """
1500 2900 10 0 1 2010 2023-01-01 win draw loss bye forfeit unrated classic rapid off 1.5 <b>
club24 give-rook mso a,b,1-0 x,1500,win to-play gain reach gm jpn fide shogi glicko2 a b -name on
""".split()


@settings(max_examples=600)
@given(
    st.sampled_from(list(tools.calculators())),
    st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(WORDS) | st.text(max_size=6)), max_size=5),
    st.sampled_from(["en", "ja"]),
)
def test_any_form_gets_an_answer_or_a_message(tool, fields, lang):
    reply = ask(tool, [("rating", "1500"), ("opponent", "1600"), ("result", "win"), *fields], lang=lang)
    assert "new-rating" in reply["headline"]
    assert "<b>" not in reply["headline"] + reply["details"]
    assert ">nan<" not in reply["headline"]


@pytest.mark.parametrize("written", ["1,613", "1.613", "1'613", "1\xa0613,0", "1.613,0", "1.613E+03"])
def test_a_rating_as_spreadsheets_write_it(written):
    assert rate_fide(written, ["1609:win"], k=32).new_rating == 1629
