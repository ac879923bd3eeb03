"""A workbook that keeps 戦法別R点 from typed rows.

Its formulas are the only rating arithmetic outside Python. They are built from the core's
constants, and a test recalculates them against the core.
"""

import io
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from elo_core.fields.kinds import MAX_RATING
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.present.i18n import _
from elo_core.present.shogi_terms import OPENINGS
from elo_core.present.working import result_name
from elo_core.systems.shogi.rules.rating import DIVISOR, LARGEST, SMALLEST, SPREAD

FIRST_ROW, LAST_ROW = 5, 1004
SUMMARY_ROWS = 20
START = "$B$2"
_TYPED = PatternFill("solid", fgColor="FFF9E5")
_BOLD = Font(bold=True)


def build() -> bytes:
    book = Workbook()
    games = book.worksheets[0]
    games.title = _("Games")
    summary = book.create_sheet(_("Summary"))
    _fill_games(games, summary.title)
    _fill_summary(summary, games.title)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _header(page: Any, row: int, titles: list[str]) -> None:
    for column, title in enumerate(titles, 1):
        cell = page.cell(row, column, title)
        cell.font = _BOLD
        page.column_dimensions[cell.column_letter].width = 22 if column < 3 else 14
    page.freeze_panes = f"A{row + 1}"


def _fill_games(page: Any, summary: str) -> None:
    win, draw, loss = map(result_name, (WIN, DRAW, LOSS))
    page["A1"] = _(
        "Type your starting rating, then a game in each row, oldest first. The rest is worked out."
    )
    page["A2"], page["B2"] = _("Starting rating"), 1500
    page["B2"].fill = _TYPED
    titles = [
        _("My opening"),
        _("Opponent’s rating"),
        _("Result"),
        _("Before"),
        _("Change"),
        _("Running R点"),
    ]
    _header(page, FIRST_ROW - 1, titles)
    for row in range(FIRST_ROW, LAST_ROW + 1):
        for column in "ABC":
            page[f"{column}{row}"].fill = _TYPED
        complete = f'AND(A{row}<>"",ISNUMBER(B{row}),OR(C{row}="{win}",C{row}="{draw}",C{row}="{loss}"))'
        earlier = f"SUMIF(A${FIRST_ROW - 1}:A{row - 1},A{row},E${FIRST_ROW - 1}:E{row - 1})"
        gain, drop = (
            f"MAX({SMALLEST},MIN({LARGEST},ROUND(({gap}+{SPREAD})/{DIVISOR},0)))"
            for gap in (f"B{row}-D{row}", f"D{row}-B{row}")
        )
        page[f"D{row}"] = f'=IF({complete},{START}+{earlier},"")'
        page[f"E{row}"] = f'=IF(D{row}="","",IF(C{row}="{win}",{gain},IF(C{row}="{loss}",-{drop},0)))'
        page[f"F{row}"] = f'=IF(D{row}="","",D{row}+E{row})'
    checks = {
        "A": DataValidation("list", formula1=f"'{summary}'!$A$2:$A${SUMMARY_ROWS + 1}"),
        "B": DataValidation("whole", formula1="0", formula2=str(MAX_RATING), showErrorMessage=True),
        "C": DataValidation("list", formula1=f'"{win},{draw},{loss}"', showErrorMessage=True),
    }
    for column, check in checks.items():
        check.add(f"{column}{FIRST_ROW}:{column}{LAST_ROW}")
        page.add_data_validation(check)


def _fill_summary(page: Any, games: str) -> None:
    opening, result, change = (f"'{games}'!${c}${FIRST_ROW}:${c}${LAST_ROW}" for c in "ACE")
    _header(page, 1, [_("Opening (add your own)"), _("Running R点"), _("Wins"), _("Draws"), _("Losses")])
    for row, name in enumerate(OPENINGS.values(), 2):
        page[f"A{row}"] = _(name)
    for row in range(2, SUMMARY_ROWS + 2):
        page[f"A{row}"].fill = _TYPED
        page[f"B{row}"] = f'=IF(A{row}="","",\'{games}\'!{START}+SUMIF({opening},A{row},{change}))'
        for column, score in zip("CDE", (WIN, DRAW, LOSS), strict=True):
            page[f"{column}{row}"] = (
                f'=IF(A{row}="","",COUNTIFS({opening},A{row},{result},"{result_name(score)}"))'
            )
