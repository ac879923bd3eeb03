"""Why a record was left out, by `Skipped.code`."""

from elo_core.present.i18n import N_

REASONS = {
    "empty": N_("The file is empty."),
    "unreadable": N_("The file could not be opened."),
    "not_text": N_("This is not a text file, a workbook or a ZIP file."),
    "unknown_format": N_(
        "No games found. A table needs a row for each game, with the players and the result."
    ),
    "old_workbook": N_("This kind of file is not read. Save it as .xlsx, without a password, or as CSV."),
    "damaged": N_("The file is damaged."),
    "encrypted": N_("The file is locked with a password."),
    "nested_archive": N_("ZIP files are nested too deeply. Unpack it first."),
    "no_result": N_("No result is recorded."),
    "suspended": N_("The game was not finished ({value})."),
    "unclear_ending": N_("The ending, “{value}”, does not say who won."),
    "problem": N_("This is a problem or a position, not a game."),
    "bad_move": N_("Move {number}, “{value}”, cannot be read."),
    "forfeit": N_("A forfeit is not a played game."),
    "bye": N_("A bye is not a played game."),
    "no_name": N_("A player’s name is missing."),
    "bad_result": N_("“{value}” is not a result."),
    "result_is_date": N_(
        "Excel turned this result into a date, “{value}”. Format the column as text and type it again."
    ),
    "side_unknown": N_("The result, “{value}”, names a side, but the row does not say who had it."),
    "bad_date": N_("“{value}” is not a date with a day, a month and a year."),
    "duplicate": N_("The same game as {other}."),
    "left_out_by_user": N_("You chose to leave it out."),
    "not_own": N_("Neither player is you."),
    "both_own": N_("Both names are yours."),
    "owner_unknown": N_("It is not clear which player is you. Give your name."),
    "not_even": N_("A handicap game, or one from a set position."),
    "no_games": N_("There are no games in this file."),
    "results_differ": N_("The Result tag, “{value}”, is not the result after the moves."),
    "bad_pgn_date": N_("“{value}” is not a clear date. PGN writes the year first, as in 2026.03.31."),
    "bad_player_line": N_("This player line has no name, or no starting number of its own."),
    "bad_round": N_("Round {number}, “{value}”, cannot be read, so this player’s games are left out."),
    "round_bye": N_("Round {number}: a bye is not a played game."),
    "round_forfeit": N_("Round {number}: a forfeit is not a played game."),
    "round_not_rated": N_("Round {number}: the result, “{value}”, is not one that is rated."),
    "round_unmatched": N_("Round {number}: the opponent’s line does not have this game."),
    "round_unclear": N_("Round {number}: the two players’ results, “{value}”, do not make one game."),
    "bad_entry": N_("{name}, round {number}: “{value}” cannot be read, or its opponent is not in the table."),
    "sides_differ": N_("Round {number}: the rows of {name} and {other} do not agree."),
    "to_play": N_("Round {number}: still to play."),
    "games_missing": N_("This event has {number} games, but not all of them are here."),
    "own_page": N_("This is a published list. Load its Excel or CSV export."),
    "doubt_event": N_("Which event?"),
    "doubt_forfeits": N_(
        "{sheet}: as plain text, this table does not tell forfeits from games. "
        "Save the page and add that file, unless there were none."
    ),
    "anonymous": N_("A player has no name."),
    "same_player": N_("Both players have the same name."),
    "doubt_date_order": N_("{sheet}: in which order are the dates written?"),
    "doubt_scores_of": N_("{sheet}: when the player had Black, whose score comes first in 1-0?"),
    "doubt_column": N_("{sheet}: which column is “{what}”?"),
    "doubt_roster": N_("Which sheet is the roster, with the ratings from before these games?"),
    "uncomputed": N_(
        "A formula has no stored value. Open the workbook in a spreadsheet program, and save it again."
    ),
    "hidden_sheet": N_("The sheet is hidden, so it was not read."),
    "not_a_game_row": N_("“{value}” is not a game."),
    "long_name": N_("“{value}” is too long for a name: the limit is {number} characters."),
    "shifted": N_("This row has more cells than the header. A name may hold an unquoted separator."),
    "variant": N_("This is another game: {value}."),
    "other_side": N_("The same game as {other}, from the other side."),
    "conflict": N_("{other} gives another result for this game. Neither counts until one is chosen."),
    "held": N_("The last list already holds this game."),
    "held_otherwise": N_(
        "The last list already holds this game, with another result. To change it, make that list again."
    ),
    "other_game": N_("Chess and shogi do not share a list."),
    "other_site": N_("It is from another site than the one chosen."),
    "bad_roster_row": N_("In the roster: {other}"),
    "roster_unclear": N_("The roster’s row for {value} ({other}) needs correcting first."),
    "doubt_black_first": N_("{sheet}: Black’s column comes first. Whose result is “{value}”?"),
    "doubt_encoding": N_("{sheet}: which of these reads right?"),
    "doubt_both_sides": N_("{sheet}: is each game listed twice, once from each player’s side?"),
    "doubt_repeats": N_("{sheet} repeats results that {other} has ({count}). Are they the same games?"),
    "doubt_held": N_(
        "The last list holds results like those from {other} on ({count}). Are they the same games?"
    ),
    "doubt_namesake": N_("Several players are called {value}. Whose are the games that give no ID?"),
    "doubt_game": N_("There are both chess and shogi games. Which is this list for?"),
    "doubt_site": N_(
        "Players would start from the ratings of different sites, whose scales do not convert. Which games is this list for?"
    ),
    "doubt_system": N_("The last list was made by other rules: {other}. Which is this one to follow?"),
    "doubt_odd_rating": N_(
        "{other}: “{value}” is not a rating, and {name} has no other. Correct it, or give a roster, or go on without."
    ),
}
