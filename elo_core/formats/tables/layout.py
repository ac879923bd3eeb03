"""Which column is which. Where that is not certain, the user is asked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_core.formats.doubt import Doubt, answer_for
from elo_core.formats.shogi.words import rank_of
from elo_core.formats.tables.dates import read_dates
from elo_core.formats.tables.grid import Row, Sheet
from elo_core.formats.tables.headers import HEADER_WITHIN, find_header, role_of, squeeze
from elo_core.formats.tables.results import Scored, read_result
from elo_core.model.text import normalise

ASKABLE = ("first", "second", "result", "date")


class Layout(NamedTuple):
    columns: Mapping[str, int]
    above: Sequence[Row]
    header: Sequence[str]
    body: Sequence[Row]


def find_layout(sheet: Sheet, answers: Mapping[str, str]) -> Layout | None:
    """None if this is not a table of games."""
    top = [cells for _, cells in sheet.rows[:HEADER_WITHIN]]
    known, at = find_header(top)
    first_game = next(
        (n for n, cells in enumerate(top) if len(cells) > 1 and any(map(_is_result, cells))), None
    )
    if known > 1:
        start, header = at + 1, top[at]
    elif first_game is None:
        return None
    else:
        start = first_game
        header = top[start - 1] if start and sum(map(bool, top[start - 1])) > 2 else []
    body = sheet.rows[start:]
    sample = [cells for _, cells in body[:HEADER_WITHIN]]
    claims = _claims(header) if header else _guess_from_cells(sample)
    choices = _choices(header, sample)
    for role in {*claims, *ASKABLE}:
        if answer := squeeze(answer_for(answers, sheet.name, f"column.{role}")):
            named = [n for n, cell in enumerate(header) if squeeze(cell) == answer]
            chosen = named or [n for n, (letter, _) in enumerate(choices) if letter.lower() == answer]
            claims = {other: [n for n in claimed if n not in chosen] for other, claimed in claims.items()}
            claims[role] = chosen
    claims = {role: claimed for role, claimed in claims.items() if claimed}

    if missing := _missing_role(claims):
        if not any(
            _holds_results(column, at in claims.get("result", ()))
            for at, column in enumerate(_columns(sample))
        ):
            return None
        if missing == "first" and "player" in claims and len(claims["player"]) == 1:
            return None  # standings or a roster: one name a row
        raise Doubt(sheet.name, f"column.{missing}", "doubt_column", choices)
    for role, claimed in claims.items():
        if len(claimed) > 1 and (role in ASKABLE or role in ("player", "opponent")):
            raise Doubt(sheet.name, f"column.{role}", "doubt_column", [choices[n] for n in claimed])
    columns = {role: claimed[0] for role, claimed in claims.items() if len(claimed) == 1}
    return Layout(columns, sheet.rows[: start - bool(header)], header, body)


def _is_result(cell: str) -> bool:
    return isinstance(read_result(cell), Scored)


def _holds_results(column: Sequence[str], named_so: bool) -> bool:
    """Bare noughts and ones could be any count, so they need the header's word for it."""
    results = list(filter(_is_result, column))
    return 2 * len(results) >= len(column) and (
        named_so or not all(map(str.isdigit, results)) or ("0.5" in results and len(results) == len(column))
    )


def _columns(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    width = min(26, max(map(len, rows), default=0))
    return [[row[n] if n < len(row) else "" for row in rows] for n in range(width)]


def _choices(header: Sequence[str], sample: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
    shown = header or (sample[0] if sample else [])
    letters = [(chr(64 + n // 26) if n > 25 else "") + chr(65 + n % 26) for n in range(len(shown))]
    return [(letter, f"{letter}: {cell[:30]}") for letter, cell in zip(letters, shown, strict=True)]


def _claims(header: Sequence[str]) -> dict[str, list[int]]:
    """The columns that claim each role."""
    claims: dict[str, list[int]] = {}
    person = None
    for column, role in enumerate(map(role_of, header)):
        if role in ("first", "second", "opponent", "winner", "loser"):
            person = role
        elif role in ("player_rating", "player_rank") and person and (person != "opponent" or role in claims):
            role = role.replace("player", person)  # White, Rating, Black, Rating
        if role:
            claims.setdefault(role, []).append(column)
    if "player_opening" not in claims and "type" in claims and not claims.keys() & {"first", "player"}:
        claims["player_opening"] = claims.pop("type")  # 戦型 is often used for 戦法
    return claims


def _guess_from_cells(sample: Sequence[Sequence[str]]) -> dict[str, list[int]]:
    """For rows with no header: two names and a result, or an opening, a rating or rank, and a result."""
    kinds: dict[str, list[int]] = {"result": [], "date": [], "strength": [], "text": []}
    for number, column in enumerate(_columns(sample)):
        cells = [cell for cell in column if cell]
        dates = next(iter(read_dates(cells).values()))
        tests = {
            "result": sum(map(_is_result, cells)),
            "date": sum(bool(dates[cell]) for cell in cells),
            "strength": sum(normalise(cell).isdigit() or rank_of(cell) is not None for cell in cells),
        }
        if cells:
            kinds[next((kind for kind, hits in tests.items() if 2 * hits > len(cells)), "text")].append(
                number
            )
    claims = {"result": kinds["result"], "date": kinds["date"]}
    if len(kinds["text"]) == 1:
        return claims | {"player_opening": kinds["text"], "opponent_rating": kinds["strength"][:1]}
    if len(kinds["text"]) == 2:
        return claims | {"first": kinds["text"][:1], "second": kinds["text"][1:]}
    return claims


def _missing_role(claims: Mapping[str, list[int]]) -> str | None:
    roles = claims.keys()
    if roles >= {"winner", "loser"}:
        return None
    if not (roles >= {"first", "second"} or roles >= {"player", "opponent"} or "player_opening" in roles):
        return "second" if "first" in roles else "first"
    return None if roles & {"result", "winner", "player_score", "first_score"} else "result"
