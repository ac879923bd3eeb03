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
    "possible_conflict": N_("{one} and {other} may be one game with two results. Both are kept."),
    "sheet_is_roster": N_("{sheet} looks like a roster, and was not read as games."),
    # A month, a first rating, norms
    "assumed_list_rating": N_(
        "The change is added to {rating}, the last event’s rating, taken as that of the latest list."
    ),
    "left_out_first_zero": N_("Game {game} is left out: a first event with no score is disregarded."),
    "assumed_half_up": N_("Assumed, not verified: an exact half is rounded up, as in the title rules."),
    "not_published": N_("Not published yet: that takes {games} games and an estimate of at least {floor}."),
    "norm_drop_wins": N_("Wins may be left out. Without these games, no condition fails: {games}."),
    "norm_fewer_games": N_(
        "A few events, such as world and continental team championships, need fewer games."
    ),
    "norm_waiver": N_(
        "National championships, zonals and large international Swisses can waive the federation rules."
    ),
    "norm_sources": N_(
        "The conditions on games, titles and federations are from a secondary source. Only the arbiter can confirm a norm."
    ),
    # Why a figure differs
    "cause_curve": N_("It uses the logistic curve in place of FIDE’s table."),
    "cause_no_cap": N_("It does not cap the rating difference."),
    "cause_older_rules": N_("It follows the older rules of {since}."),
    "cause_k": N_("It uses K {k} in place of {right}."),
    "cause_update_unrounded": N_("It updates the rating after each game, without rounding."),
    "cause_update_rounded": N_("It updates and rounds the rating after each game."),
    "cause_forfeit": N_("It counts a forfeit as a played game."),
    # Glicko-2
    "assumed_rd": N_("Your deviation is assumed to be a newcomer’s, {rd}."),
    "assumed_opponent_rd": N_("Where an opponent’s deviation is not given, it is assumed to be yours, {rd}."),
    "not_online": N_(
        "Lichess and Chess.com figures cannot be reproduced exactly: both sites adapt the system."
    ),
    # Rating lists
    "list_from_roster": N_("Players who start from the roster: {count}."),
    "list_from_file": N_("Players who start from the rating in their first game: {count}."),
    "list_from_start": N_("Players with no rating, who start at {start}: {count}."),
    "list_from_unrated": N_("Players who start unrated, and must earn a first rating: {count}."),
    "list_default_k": N_("K is assumed to be {k} for players who have none of their own."),
    "list_glicko2": N_(
        "Each game is a period, with τ {tau}. A newcomer has deviation {rd} and volatility {volatility}."
    ),
    "list_mixed_sites": N_("The starting ratings come from different sites, whose scales do not convert."),
    "list_by_month": N_(
        "Each event is rated from the list in force at its start, in the month in which it ends."
    ),
    "list_undated": N_(
        "Games with no date ({count}) go with their event, or else count as played on {date}."
    ),
    "list_online": N_("Online ratings are not FIDE’s, and were not used. Players affected: {count}."),
    "list_other_rating": N_(
        "Where a file gives a player another rating, this list’s own is used. Players affected: {count}."
    ),
    "list_assumed_k": N_(
        "Players whose K is assumed to be an established adult’s: {count}. A roster can give their K."
    ),
    "list_below_floor": N_("Players rated below FIDE’s floor, whose figures are arithmetic only: {count}."),
    "list_first_rating": N_(
        "First ratings: {count}. Assumed, not verified: their games count towards a newcomer’s 30."
    ),
    "name_variant": N_("“{one}” may be “{other}”. They are kept apart unless you merge them."),
}
