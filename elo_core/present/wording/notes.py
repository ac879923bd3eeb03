"""What was assumed or left out, by `Note.code`."""

from elo_core.present.i18n import N_

NOTES = {
    "left_out_unrated": N_("Game {game} is left out: the opponent is unrated."),
    "left_out_forfeit": N_("Game {game} is left out: a forfeit is not a played game."),
    "left_out_bye": N_("Game {game} is left out: a bye is not a played game."),
    "left_out_gap": N_(
        "Game {game} is left out: in rapid and blitz, a gap this wide is not rated when a top player takes part."
    ),
    "assumed_established_adult": N_(
        "K assumes an established adult: over {age}, with at least {games} rated games."
    ),
    "assumed_established": N_("K assumes at least {games} rated games."),
    "assumed_adult": N_("K assumes an adult, over {age}."),
    "assumed_birthday_passed": N_(
        "At that time a junior's K ended on the {age}th birthday, which is assumed to have passed. "
        "Give the full date of birth to be sure."
    ),
    "assumed_underdog_capped": N_(
        "Assumed, not verified for this edition: the lower-rated player has the {cap}-point cap in every game."
    ),
    "falls_below_floor": N_("Below {floor}, the player becomes unrated on the next list and starts afresh."),
    "below_floor": N_(
        "FIDE lists nobody below {floor}, so this is its arithmetic but not an official figure."
    ),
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
    "possible_duplicate": N_("{one} may be the same game as {other}. Both are kept."),
    "sheet_not_games": N_("{sheet} is not a table of games, and was not used."),
}
