"""Expected values are from the published アマ連 table and Club 24's rules page."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_core import InputError, rate_shogi

# The widest gap in each band of the table; the higher-rated winner gains 16, 15, 14...
BAND_ENDS = [12, 37, 62, 87, 112, 137, 162, 187, 212, 237, 262, 287, 312, 337, 362]


def codes(result):
    return [note.code for note in result.notes]


def test_the_published_table_for_every_gap():
    for gap in range(700):
        band = sum(gap > end for end in BAND_ENDS)
        assert rate_shogi(1500 + gap, "1500:win").change == 16 - band
        assert rate_shogi(1500, [(1500 + gap, 1)]).change == 16 + band


def test_a_loss_across_a_wide_gap_still_costs_a_point():
    assert rate_shogi(1500, "2100:loss").change == -1


@given(st.integers(31, 3500), st.integers(31, 3500))
def test_the_loser_drops_what_the_winner_gains(one, other):
    assert 1 <= rate_shogi(one, [(other, 1)]).change == -rate_shogi(other, [(one, 0)]).change <= 31


def test_each_game_starts_from_the_last():
    assert [game.exact_change for game in rate_shogi(1500, "1500:win " * 4).games] == [16, 15, 15, 14]


def test_the_break_even_table(elo):
    rows = [tuple(row.values()) for row in elo.json("tables shogi-break-even")["shogi-break-even"]]
    assert rows == [
        (400, 31, -1, "in theory never wins", 0),
        (200, 24, -8, "1–3", 0.25),
        (100, 20, -12, "3–5", 0.375),
        (0, 16, -16, "1–1", 0.5),
        (-100, 12, -20, "5–3", 0.625),
        (-200, 8, -24, "3–1", 0.75),
        (-400, 1, -31, "in theory never loses", 1),
    ]


def test_the_rank_table(elo):
    ranks = {row.pop("rank"): tuple(row.values()) for row in elo.json("tables shogi-ranks")["shogi-ranks"]}
    assert ranks["1-dan"] == (1550, 1500, 1550, 1680)
    assert ranks["5-kyu"] == (1050, 1200, 1150, 1200)
    assert ranks["15-kyu"] == (50, 0, 400, 400)
    assert ranks["20-kyu"] == (None, None, None, 1)


@pytest.mark.parametrize(
    ("rating", "rank", "to_next"),
    [
        (49, "初心者", 1),
        (1149, "5級", 1),
        (1549, "1級", 1),
        (1550, "初段", 150),
        (1700, "二段", 200),
        (2900, "八段", None),
    ],
)
def test_rank_and_points_to_the_next(elo, rating, rank, to_next):
    answer = elo.json(f"shogi {rating} 1500:draw --lang ja")
    assert (answer["rank"], answer["points_to_next"]) == (rank, to_next)


def test_provisional_under_30_games():
    assert [rate_shogi(1500, "1500:win", games_played=n).provisional for n in (28, 29, None)] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("game", "scale", "change"),
    [
        ("1750:win:receive-bishop", "amaren", 16),
        ("1750:勝ち:下手-角落ち", "mso", 18),
        ("1150:loss:give-rook", "amaren", -16),
        ("500:win:give-six-piece", "mso", 16),
    ],
)
def test_handicaps_come_off_the_gap(game, scale, change):
    result = rate_shogi(1500, game, handicap_scale=scale)
    assert (result.change, codes(result)) == (change, [f"assumed_handicap_{scale}"])


@pytest.mark.parametrize(
    ("game", "message"), [("500:win:give-six-piece", "MSO"), ("500:win:bishop", "give-bishop")]
)
def test_an_unusable_handicap_is_refused(game, message):
    with pytest.raises(InputError, match=message):
        rate_shogi(1500, game)


@pytest.mark.parametrize(
    ("rating", "game", "played", "change", "assumed"),
    [
        (1500, "1500:win", 0, 200, None),
        (1500, "1501:win", 0, 201, "assumed_provisional_tie"),
        (1500, "1000:win", 0, 1, None),
        (1500, "1500:win", 22, 17, None),
        (1500, "2100:win", 23, 40, None),
        (1500, "2100:win", 24, 31, None),
        (2800, "2800:win", 0, 16, None),
        (201, "201:loss", 50, -16, None),
        (200, "200:loss", 0, -8, None),
        (200, "225:loss", 50, -8, "assumed_odd_half"),
        (3, "0:loss", 50, -3, None),
        (2600, "2200:win", 50, 1, None),
        (2600, "2199:win", 50, 0, "left_out_club24_gap"),
        (1500, "1500:win:give-rook", 50, 0, "left_out_handicap"),
        (1500, "1700:draw", 50, 0, "assumed_shogi_draw"),
    ],
)
def test_club_24s_later_rules(rating, game, played, change, assumed):
    result = rate_shogi(rating, game, edition="club24", games_played=played)
    assert result.change == change
    assert [code for code in codes(result) if code != "provisional"] == [assumed] * bool(assumed)
