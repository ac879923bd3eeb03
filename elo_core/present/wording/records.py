"""Why a record was left out, by `Skipped.code`, and the questions about a sheet."""

from elo_core.present.i18n import N_, _
from elo_core.present.wording import quoted
from elo_core.readers.game import Skipped

REASONS = {
    # Whole files
    "empty": N_("The file is empty."),
    "unreadable": N_("The file could not be opened."),
    "not_text": N_("This is not a text file, a workbook or a ZIP file."),
    "unknown_format": N_(
        "No games found. A table needs a header that names the players’ and the result’s columns."
    ),
    "old_workbook": N_("This kind of file is not read. Save it as .xlsx, without a password, or as CSV."),
    "damaged": N_("The file is damaged."),
    "encrypted": N_("The file is locked with a password."),
    "nested_archive": N_("ZIP files are nested too deeply. Unpack it first."),
    "open_quote": N_("A quotation mark is never closed, so the rest of the file could not be read."),
    # Records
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
    "bad_rating": N_("“{value}” is not a rating."),
    "duplicate": N_("The same game as {other}."),
    "left_out_by_user": N_("You chose to leave it out."),
    # Ratings by opening
    "not_shogi": N_("This record has no shogi moves or opening."),
    "not_own": N_("Neither player is you."),
    "both_own": N_("Both names are yours."),
    "owner_unknown": N_("It is not clear which player is you. Give your name."),
    "not_even": N_("A handicap game, or one from a set position."),
    # PGN and TRF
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
    # Rating lists
    "anonymous": N_("A player has no name."),
    "same_player": N_("Both players have the same name."),
    "both_unrated": N_("Neither player has a rating."),
    "gap": N_("In rapid and blitz, a gap this wide is not rated when a top player takes part."),
    "too_early": N_(
        "It was played before {other}, when the rules here begin. Give a date to use that day’s rules."
    ),
    "no_first_rule": N_(
        "One player is unrated, and the rule for a first rating at that time is not known here."
    ),
    "first_zero": N_("A newcomer’s first event is disregarded if they score nothing."),
    "unknown_handicap": N_("There is no published value for this handicap or starting position."),
}
QUESTIONS = {
    "date_order": N_("{sheet}: in which order are the dates written?"),
    "scores_of": N_("{sheet}: when the player had Black, whose score comes first in 1-0?"),
    "column": N_("{sheet}: which column has {what}?"),
    "roster": N_("Which sheet is the roster, with the ratings from before these games?"),
}
COLUMNS = {
    "first": N_("the first player (White or sente)"),
    "second": N_("the second player (Black or gote)"),
    "player": N_("the player"),
    "opponent": N_("the opponent"),
    "result": N_("the result"),
    "date": N_("the date"),
}
ANSWERS = {"white": N_("White’s"), "player": N_("The player’s")}


def skipped_text(record: Skipped) -> str:
    return _(REASONS[record.code], **quoted(record.values))
