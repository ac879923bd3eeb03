"""A Swiss cross-table: a row for each player and a column for each round, whose cells name the opponent."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise

from elo_core.formats.doubt import Doubt, words
from elo_core.formats.tables.grid import Row, Rows, Sheet
from elo_core.formats.tables.published import players
from elo_core.formats.tables.published.entries import COLOURS, SCORES, Entry, is_paired, read_entry
from elo_core.formats.tables.published.heading import read_heading
from elo_core.formats.tables.published.pairing import CrossTable, Published, Seat
from elo_core.formats.tables.published.players import cell_at, is_name, leading_number
from elo_core.formats.tables.split import Block
from elo_core.model.names import name_key
from elo_core.model.text import normalise

ROWS_TRIED = 600
_MUTUAL_SHARE = 0.6
_NO_COLOUR = "?"

Numbers = Mapping[int | str, int]
"""By the number or name that entries use, a row's place in the table."""


def tables(sheet: Sheet, answers: Mapping[str, str]) -> list[Published]:
    for rejoin in (list, _stacked, _in_parts):
        tried = rejoin(sheet.rows[:ROWS_TRIED])
        if sum(any(map(is_paired, cells[1:40])) for _, cells in tried if len(cells) > 1) > 1:
            rows = rejoin(sheet.rows)
            if found := list(filter(None, (_table(sheet, rows, *span, answers) for span in _spans(rows)))):
                if rejoin is _stacked:
                    Doubt(sheet.name, "settle.forfeits", "doubt_forfeits", words("played")).answer(answers)
                return found
    return []


def _stacked(rows: Sequence[Row]) -> list[Row]:
    """Copied as text, a cell with its result above its opponent falls onto two lines of its own."""
    joined: list[tuple[int, list[str]]] = []
    result = ""
    for line, cells in rows:
        [*gap, last] = cells
        if any(gap) or len(last) > 5 or not joined or len(joined[-1][1]) < 3:
            joined.append((line, list(cells if last else gap)))
            result = ""
        elif result:
            joined[-1][1].append(f"{result} {_NO_COLOUR}{last}")
            result = ""
        else:
            joined[-1][1].extend(gap)
            result = last
    return [*joined] if len(joined) < len(rows) / 2 else []


def _in_parts(rows: Sequence[Row]) -> list[Row]:
    """Some programs give a round's opponent, colour and result a column each."""
    columns: dict[int, Counter[str]] = {}
    for _, cells in rows[:ROWS_TRIED]:
        for at, cell in enumerate(map(normalise, cells[:100] if len(cells) > 4 else ())):
            is_mark = cell in SCORES and not cell.isascii() and cell != "1/2"
            kind = "colour" if len(cell) == 1 and cell in COLOURS else "mark" if is_mark else "other"
            columns.setdefault(at, Counter())[kind] += bool(cell.strip("-"))
    kinds = {at: counts.most_common(1)[0][0] for at, counts in columns.items() if counts.total()}
    spans = [
        (at - 1, at + 2 if kind == "colour" else at + 1) for at, kind in kinds.items() if kind != "other"
    ]
    if len(spans) < 2 or spans[0][0] < 1 or any(a[1] != c[0] for a, c in pairwise(spans)):
        return []
    start, end = spans[0][0], spans[-1][1]
    return [
        (
            line,
            [*cells[:start], *(" ".join(cells[a:z]).strip() for a, z in spans), *cells[end:]]
            if cells[start:]
            else cells,
        )
        for line, cells in rows
    ]


def _spans(rows: Sequence[Row]) -> Iterator[tuple[int, int, int]]:
    """(where its heading may start, where its players do, its end). Each section counts from one again."""
    paired = [at for at, (_, cells) in enumerate(rows) if any(map(is_paired, cells[1:]))]
    first = [leading_number(next(filter(None, rows[at][1]), "")) == 1 for at in paired]
    starts = [
        at
        for at, before, is_first in zip(paired, [-9, *paired], first, strict=False)
        if before < 0 or (is_first and at > before + 1)
    ]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        yield max((at + 1 for at in paired if at < start), default=0), start, end


def _round_columns(rows: Sequence[Row]) -> range:
    paired = Counter(at for _, cells in rows for at, cell in enumerate(cells) if at and is_paired(cell))
    filled = Counter(
        at for _, cells in rows if any(map(is_paired, cells)) for at, cell in enumerate(cells) if cell
    )
    places = [at for at, count in paired.items() if count > 1 and 4 * count > filled[at]]
    return range(min(places), max(places) + 1) if places else range(0)


def _is_player(cells: Sequence[str], rounds: range) -> bool:
    own = [cell_at(cells, at) for at in rounds]
    if not any(map(is_name, cells[: rounds.start])) or own[:2] == ["1", "2"]:
        return False
    is_numbered = leading_number(cells[0]) is not None and len(cells) >= rounds.start
    return any(map(is_paired, own)) or is_numbered or (not is_name(cells[0]) and any(map(read_entry, own)))


def _table(
    sheet: Sheet, rows: Sequence[Row], top: int, start: int, end: int, answers: Mapping[str, str]
) -> Published | None:
    if not (rounds := _round_columns(rows[start : min(end, start + ROWS_TRIED)])):
        return None
    while start > top and _is_player(rows[start - 1][1], rounds):
        start -= 1
    places = [at for at in range(start, end) if _is_player(rows[at][1], rounds)]
    body = [rows[at] for at in places]
    entries = [[read_entry(cell_at(cells, at)) for at in rounds] for _, cells in body]
    numbers = max(_numberings(body, rounds), key=lambda each: _mutual(entries, each))
    answered = [at for at in range(len(rounds)) if _mutual([own[at : at + 1] for own in entries], numbers)]
    if not answered:
        return None
    rounds = rounds[: answered[-1] + 1]  # a rating change, +52, looks like a round
    entries = [own[: len(rounds)] for own in entries]
    known = sum(e is not None and e.opponent in numbers for e in chain.from_iterable(entries))
    if _mutual(entries, numbers) < max(2, _MUTUAL_SHARE * known):
        return None
    header = next((cells for _, cells in rows[max(top, start - 2) : start] if len(cells) > rounds.start), ())
    block = Block(
        f"{sheet.name}:{body[0][0]}" if top else sheet.name, sheet, rows[top:start], header, Rows.of(body)
    )
    if not (roles := players.assign(block, rounds, "round", answers)):
        return None
    below = [
        rows[at + 1][1] if at + 1 < following else ()
        for at, following in zip(places, [*places[1:], end], strict=True)
    ]
    sides = players.told_apart(
        [players.side_of(cells, roles, more) for (_, cells), more in zip(body, below, strict=True)]
    )
    seats = [
        Seat(line, side, dict(_entries(cells, more, rounds, numbers)))
        for (line, cells), side, more in zip(body, sides, below, strict=True)
    ]
    heading = read_heading(rows[: min(start, ROWS_TRIED)] if not top else block.above, block.name, answers)
    if top and not heading.start:  # a later section's event is named at the top of the page
        heading = read_heading(rows[: next(_spans(rows[:ROWS_TRIED]), (0, 0))[1]], sheet.name, answers)
    return CrossTable(roles, heading, seats, rounds=len(rounds)).read()


def _numberings(body: Sequence[Row], rounds: range) -> Iterator[Numbers]:
    """Entries may go by a column of numbers, by the rows' order, or by a name or its start."""
    for at in range(rounds.start):
        cells = [cell_at(cells, at) for _, cells in body]
        yield {number: place for place, cell in enumerate(cells) if (number := leading_number(cell))}
        forms = [{name_key(cell), *map(name_key, cell.split()[:1])} for cell in cells]
        bearers = Counter(chain.from_iterable(forms))
        yield {
            form: place
            for place, own in enumerate(forms)
            for form in own
            if bearers[form] == 1 and is_name(form)
        }
    yield {place + 1: place for place in range(len(body))}


def _mutual(entries: Sequence[Sequence[Entry | None]], numbers: Numbers) -> int:
    """How many entries are answered in the opponent's row."""
    count = 0
    for place, own in enumerate(entries if numbers else ()):
        for at, entry in enumerate(own):
            if (
                entry
                and (other := numbers.get(entry.opponent or 0, place)) != place
                and (reply := entries[other][at])
            ):
                count += numbers.get(reply.opponent or 0) == place
    return count


def _entries(
    cells: Sequence[str], below: Sequence[str], rounds: range, numbers: Numbers
) -> Iterator[tuple[int, Entry | str]]:
    """A colour may stand on the line `below`."""
    for number, at in enumerate(rounds, 1):
        if not (cell := cell_at(cells, at)):
            continue
        entry = read_entry(cell)
        if entry is None or (entry.opponent is not None and entry.opponent not in numbers):
            yield number, cell
        elif entry.opponent is None:
            yield number, entry
        else:
            colour = entry.colour.strip(_NO_COLOUR) or {"W": "w", "B": "b"}.get(cell_at(below, at), "")
            yield number, entry._replace(opponent=numbers[entry.opponent], colour=colour)
