"""One player's games on a list, with the working and a chart."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from elo_core.analysis.lists.members import Member, Turn
from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.lists.table import whole
from elo_core.present.wording import note_text
from elo_core.present.working import NO_VALUE, change_steps, labelled_lines, result_name, working_data
from elo_core.readers.game import Game

ResultCell = Callable[[Game, int], b.Cell]


def _result_text(game: Game, side: int) -> str:
    return result_name(1 - game.score if side else game.score)


def blocks(
    member: Member, turns: Sequence[Turn], result_cell: ResultCell = _result_text, *, sources: bool = True
) -> list[b.Block]:
    rows: list[list[b.Cell]] = []
    lines: list[tuple[str, str]] = []
    for turn in turns:
        explained = turn.explain()
        rated = {game.number: game for game in explained.games}
        has_change = any(step.code.startswith(("change", "shogi", "glicko")) for step in explained.steps)
        for count, game in enumerate(turn.games, 1):
            side, found = int(game.second == member.name), rated.get(count)
            strength = whole(found.opponent) if found else _("Unrated")
            change = found.exact_change if found and has_change else None
            rows.append(
                [
                    b.Detailed(
                        f"{(game.second, game.first)[side]} ({strength})",
                        f"{game.date or ''}\n{game.source * sources}".strip(),
                    ),
                    result_cell(game, side),
                    NO_VALUE
                    if change is None
                    else b.Signed(number(change, "+" if isinstance(change, int) else "+.2f"), change),
                    whole(turn.rating) if count == len(turn.games) else "",
                ]
            )
        first = turn.games[0]
        label = f"{first.date or ''} {first.second if first.first == member.name else first.first}".strip()
        if len(turn.games) > 1:
            label = " – ".join(dict.fromkeys(str(game.date) for game in (first, turn.games[-1]) if game.date))
        worked = labelled_lines(change_steps(explained), label, as_one=len(turn.games) == 1)
        lines += [*worked, *((note_text(note), "") for note in explained.notes)]
    table = b.Table(
        _("Games of {name}", name=member.name),
        [_("Opponent"), _("Result"), _("Change"), _("Rating")],
        rows,
        "ll",
    )
    return [table, b.Section("working", _("The working"), [b.Working(lines)], folded=True)] if turns else []


def chart(member: Member) -> list[b.Block]:
    points = [] if member.old is None else [(0.0, member.old)]
    games = 0
    for turn in member.turns or ():
        games += len(turn.games)
        if turn.rating is not None:
            points.append((games, turn.rating))
    return (
        [b.Chart(_("Rating history"), _("Games played"), [b.Series(member.name, points)])]
        if len(points) > 1
        else []
    )


def data(member: Member) -> list[dict[str, object]]:
    return [
        {
            "sources": [game.source for game in turn.games],
            "rating": turn.rating,
            "games": [game._asdict() for game in explained.games],
            **working_data(explained.steps, explained.notes),
        }
        for turn in member.turns or ()
        for explained in [turn.explain()]
    ]
