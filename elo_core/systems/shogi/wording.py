"""The sentences for this system's steps, notes and errors, and the names of its sources."""

from elo_core.present.i18n import N_

WORDING = {
    "shogi_classic": N_("Classic R点 rule"),
    "shogi_club24": N_("Shogi Club 24’s rules (2012)"),
    "shogi_gap": N_("Difference: {opponent} − {rating} = {gap:+}."),
    "shogi_gap_handicap": N_(
        "Difference: {opponent} − {rating} = {actual:+}, or {gap:+} with a handicap worth {handicap}."
    ),
    "shogi_formula": N_("Change: ({gap} {sign} {spread}) ÷ {divisor} = {exact:+.2f}."),
    "shogi_provisional": N_(
        "Change, provisional at game {career_game}: ({gap} {sign} {spread}) ÷ {divisor} = {exact:+.2f}."
    ),
    "shogi_limited": N_("That is outside the limits, so the nearest limit applies."),
    "shogi_halved": N_("At {bottom} or less, a loss costs half."),
    "shogi_zero": N_("A rating never goes below 0."),
    "shogi_draw": N_("A draw changes nothing."),
    "shogi_update": N_("In whole points {change:+}, which takes {rating} to {new_rating}."),
    "left_out_club24_gap": N_(
        "Game {game} is left out: Club 24 did not rate so wide a gap when a top player took part."
    ),
    "left_out_handicap": N_("Game {game} is left out. Assumed, not verified: Club 24 rated only even games."),
    "assumed_shogi_draw": N_("Assumed, not verified: a draw leaves the rating as it is."),
    "assumed_provisional_tie": N_(
        "Assumed, not verified: an exact half in the provisional formula rounds away from zero."
    ),
    "assumed_odd_half": N_("Assumed, not verified: half of an odd loss rounds to the larger loss."),
    "assumed_settled": N_("Assumes at least {games} earlier games, so the provisional formula is not used."),
    "assumed_handicap_amaren": N_(
        "Handicaps use Amaren’s values of 2002, known from a secondary source only."
    ),
    "assumed_handicap_mso": N_("Handicaps use the MSO values of 2000, known from a secondary source only."),
    "provisional": N_("The rating is provisional until {games} games have been played."),
    "not_a_handicap": N_("“{value}” is not a handicap. Write it as give-bishop or receive-two-piece."),
    "handicap_not_on_scale": N_(
        "Amaren’s values stop at two pieces. Choose the MSO values for this handicap."
    ),
    "no_next_rank": N_("There is no higher rank. Give a rating to reach."),
    "unknown_handicap": N_("There is no published value for this handicap or starting position."),
}
