"""What was wrong with the input, by `InputError.code`."""

from elo_core.present.i18n import N_

ERRORS = {
    "missing": N_("A value is needed."),
    "not_a_number": N_("“{value}” is not a number."),
    "not_whole": N_("“{value}” is not a whole number."),
    "out_of_range": N_("“{value}” is not between {low} and {high}."),
    "not_a_date": N_("“{value}” is not a date. Write the year first, as in 2026-03-31."),
    "not_a_year": N_("“{value}” is not a year of birth. Write four digits, as in 2009."),
    "not_a_result": N_("“{value}” is not a result. Use win, draw, loss, forfeit-win or forfeit-loss."),
    "not_a_game": N_("“{value}” is not a game. Write OPPONENT:RESULT, as in 1609:win."),
    "not_a_choice": N_("“{value}” is not one of: {choices}."),
    "too_many_rows": N_("There are more than {limit} games."),
    "node_missing": N_(
        "Building the site needs Node.js 26 or later, with npm. Install it from https://nodejs.org and try again."
    ),
    "site_extra_missing": N_('The site needs more packages. Install them with: pip install "elo-core[site]"'),
    "cannot_serve": N_("Cannot serve on port {value}: {reason}."),
    "folder_not_empty": N_("“{value}” holds other files. Choose a new or empty folder."),
    "no_files": N_("Add some games to see the answer."),
    "no_such_file": N_("There is no file or folder “{value}”."),
    "too_large": N_("“{value}” takes the input past the limit of {limit} MB, unpacked."),
    "too_many_files": N_("“{value}” takes the input past the limit of {limit} files."),
    "too_many_records": N_("“{value}” takes the input past the limit of {limit} records."),
    "question": N_("{question} Answer with one of: {options}"),
    "no_such_player": N_("No game has a player “{value}”. The commonest names are: {names}."),
    "which_player": N_("It is not clear which player is you. The commonest names are: {names}."),
    "nothing_to_write": N_("There is nothing to write."),
    "would_overwrite": N_("“{value}” is one of the input files. Choose another name."),
    "cannot_write": N_("Cannot write “{value}”: {reason}."),
    "one_event_only": N_("This calculation takes one event at a time."),
    "not_a_roster": N_("A roster needs a column of names, and one of ratings, K or years of birth."),
    "name_twice": N_("“{value}” is listed twice."),
    "name_missing": N_("A player’s name is missing."),
    "not_games": N_("Games are needed, not “{value}”. Read files, rows and frames with read_games."),
    "not_a_pair": N_("“{value}” is not written as {form}."),
    "not_for_system": N_("This does not apply to the system “{system}”."),
    "gain_and_reach": N_("Give the points to gain or the rating to reach, not both."),
    "not_a_source": N_("“{value}” is not a path, an open file, rows or a data frame."),
    "too_large_text": N_("“{value}” is past the limit of {limit} MB for one table or text file."),
    "no_game_there": N_("There is no game at “{value}”. Write its place as `elo games` shows it."),
    "several_games_there": N_("There are several games at “{value}”. Add the folder, or # and the round."),
    "newer_export": N_("“{value}” was exported by a newer version. Update to load it."),
    "own_game_unclear": N_("{other}: {reason} Give the result with --result."),
    "other_games": N_(
        "These games are for other rules. Use `elo classic` for online chess, and `elo shogi` for shogi."
    ),
    "no_games_read": N_("No game could be read. {reasons}"),
    "cannot_print": N_("Cannot write the output: {reason}."),
}
