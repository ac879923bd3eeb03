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
    "date_too_early": N_("{value} is too early: the rules here begin on {earliest}."),
    "born_after_event": N_("{value} is after the event's date, {date}."),
    "node_missing": N_(
        "Building the site needs Node.js 18 or later, with npm. Install it from https://nodejs.org and try again."
    ),
    "site_extra_missing": N_('The site needs more packages. Install them with: pip install "elo-core[site]"'),
    "program_failed": N_("{program} failed: {output}"),
    "cannot_serve": N_("Cannot serve on port {value}: {reason}."),
    "folder_not_empty": N_("“{value}” holds other files. Choose a new or empty folder."),
}
