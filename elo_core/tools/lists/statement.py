"""One player's games on a list, with the working and a chart."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from elo_core.analysis.lists.members import Member, Turn
from elo_core.analysis.lists.ranking import RatingList
from elo_core.analysis.records.corrections import Corrected
from elo_core.fields.question import Context
from elo_core.model.game import Game, Skipped
from elo_core.model.names import name_key
from elo_core.model.pairing import game_rows
from elo_core.present import blocks as b
from elo_core.present.i18n import _, join_sentences, number
from elo_core.present.wording import sentence
from elo_core.present.working import (
    NO_VALUE,
    change_steps,
    labelled_lines,
    place_name,
    result_name,
    working_data,
)
from elo_core.tools.files.paging import Page
from elo_core.tools.files.view import is_worth_saying, result_choice
from elo_core.tools.lists.merging import merge_menu
from elo_core.tools.lists.table import plain_table, whole

MOST_LEFT_OUT = 50
ResultCell = Callable[[Game, int], b.Cell]


def _result_text(game: Game, side: int) -> str:
    return result_name(1 - game.score if side else game.score)


def left_out_lines(found: RatingList) -> dict[str, list[tuple[Skipped, str]]]:
    """By player, the games that did not count."""
    names = {
        name_key(alias): member.name
        for member in found.members.values()
        for alias in (*member.aliases, member.name)
    }
    lines = defaultdict(list)
    for record in filter(is_worth_saying, found.skipped):
        for own, opponent in (record.players, record.players[::-1]):
            text = _("The game against {name} is left out.", name=opponent or NO_VALUE)
            lines[names.get(name_key(own), own)].append((record, join_sentences([text, sentence(record)])))
    return lines


def page(found: RatingList, corrected: Corrected, context: Context) -> list[b.Block]:
    member, turns = found.members[found.player or ""], found.statement
    summary = plain_table([player for player in found.players if player.name == member.name])
    left_out = b.Notes(
        [
            f"{place_name(r.source)}: {line}"
            for r, line in left_out_lines(found).get(member.name, [])[:MOST_LEFT_OUT]
        ]
    )
    if not context.is_page:
        return [summary, *blocks(member, turns), left_out]
    part = Page.of(len(turns), context, "turns", size=50 if len(turns) >= member.games else 12)
    return [
        b.Controls([b.Button("← " + _("Back to the list"), "view.player", "")]),
        summary,
        left_out,
        *chart(member, turns),
        *blocks(member, turns[part.part], lambda game, side: result_choice(game, corrected, side=side)),
        part.controls,
        merge_menu(member.name, found.members),
    ]


def blocks(
    member: Member, turns: Sequence[Turn], result_cell: ResultCell = _result_text, *, sources: bool = True
) -> list[b.Block]:
    rows: list[list[b.Cell]] = []
    lines: list[tuple[str, str]] = []
    for turn in turns:
        explained = turn.explain()
        rated = {game.number: game for game in explained.games}
        for count, game in enumerate(turn.games, 1):
            side, found = int(game.second == member.name), rated.get(count)
            strength = whole(found.opponent) if found else _("Unrated")
            change = found.exact_change if found and turn.has_change else None
            rows.append(
                [
                    b.Detailed(
                        f"{game.names[1 - side]} ({strength})",
                        f"{game.date or ''}\n{place_name(game.source) if sources else ''}".strip(),
                    ),
                    result_cell(game, side),
                    NO_VALUE
                    if change is None
                    else b.Signed(number(change, "+" if isinstance(change, int) else "+.2f"), change),
                    whole(turn.rating) if count == len(turn.games) else "",
                ]
            )
        if not turn.games:  # a change by decree
            lines += labelled_lines(explained.steps, "", as_one=False)
            continue
        first = turn.games[0]
        label = f"{first.date or ''} {first.second if first.first == member.name else first.first}".strip()
        if len(turn.games) > 1:
            label = " – ".join(dict.fromkeys(str(game.date) for game in (first, turn.games[-1]) if game.date))
        worked = labelled_lines(change_steps(explained), label, as_one=len(turn.games) == 1)
        lines += [*worked, *((sentence(note), "") for note in explained.notes)]
    table = b.Table(
        _("Games of {name}", name=member.name),
        [_("Opponent"), _("Result"), _("Change"), _("Rating")],
        rows,
        "ll",
    )
    return [table, b.Section("working", _("The working"), [b.Working(lines)], folded=True)] if turns else []


def chart(member: Member, turns: Sequence[Turn]) -> list[b.Block]:
    points = [] if member.old is None else [(0.0, member.old)]
    games = 0
    for turn in turns:
        games += len(turn.games)
        if turn.rating is not None:
            points.append((games, turn.rating))
    return (
        [b.Chart(_("Rating history"), _("Games played"), [b.Series(member.name, points)])]
        if len(points) > 1
        else []
    )


def data(turns: Sequence[Turn]) -> list[dict[str, object]]:
    return [
        {
            "sources": [game.source for game in turn.games],
            "rating": turn.rating,
            "games": game_rows(explained.games),
            **working_data(explained.steps, explained.notes),
        }
        for turn in turns
        for explained in [turn.explain()]
    ]
