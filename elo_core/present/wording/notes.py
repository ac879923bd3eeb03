"""The steps and notes that several systems share, or that belong to none."""

from elo_core.present.i18n import N_

NOTES = {
    "given": N_("Your input"),
    "k_given": N_("K is {k}, as given."),
    "difference": N_("Difference: {rating} − {opponent} = {actual:+}."),
    "difference_capped": N_("Difference: {rating} − {opponent} = {actual:+}, capped at {counted:+}."),
    "total": N_("The {games} games add up to {change:+.2f}."),
    "rounding": N_("{exact:+.2f} rounds to {change:+}, which takes {rating} to {new_rating}."),
    "left_out_unrated": N_("Game {game} is left out: the opponent is unrated."),
    "left_out_forfeit": N_("Game {game} is left out: a forfeit is not a played game."),
    "left_out_bye": N_("Game {game} is left out: a bye is not a played game."),
    "sheet_not_games": N_("{sheet} is not a table of games, and was not used."),
    "sheet_is_roster": N_("{sheet} looks like a roster, and was not read as games."),
    "list_from_roster": N_("Players who start from the roster: {count}."),
    "list_from_file": N_("Players who start from the rating in their first game: {count}."),
    "list_from_start": N_("Players with no rating, who start at {start}: {count}."),
    "list_from_unrated": N_("Players who start unrated, and must earn a first rating: {count}."),
    "list_mixed_sites": N_("The starting ratings come from different sites, whose scales do not convert."),
    "name_variant": N_("“{one}” may be “{other}”. They are kept apart unless you merge them."),
    "points_differ": N_(
        "{other}: the table gives {name} {stated:g} points, but the results add up to {score:g}."
    ),
    "left_out_blank": N_("Game {game} is left out: it has no opponent’s rating yet."),
    "odd_rating": N_("{other}: “{value}” is not a rating, so {name} has none in that game."),
    "list_continues": N_("Continues the last list: {settings}."),
    "list_other_system": N_("The last list was made by other rules: {other}."),
}
