"""Games entered on the list's page. A form holds each as `game.NUMBER`, and an edit as `game.NUMBER.PART`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_core.analysis.lists.members import Member
from elo_core.analysis.records.corrections import Corrected
from elo_core.analysis.records.own_games import search
from elo_core.fields.question import Context
from elo_core.formats.loaded import LoadedFile
from elo_core.formats.tables.grid import Sheet
from elo_core.model.game import Game
from elo_core.model.names import LONGEST_NAME, name_key, tidy_name
from elo_core.model.rounding import round_half_away
from elo_core.present import blocks as b
from elo_core.present.i18n import _, number
from elo_core.present.working import NO_VALUE, place_name
from elo_core.tools.files.paging import Page
from elo_core.tools.files.view import result_choice, score_pair
from elo_core.tools.lists.table import whole

FILE, PREFIX = "entered", "game."
MOST_NAMES, MOST_IN_MENU = 40, 200
_RESULTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class EnteredGame(NamedTuple):
    date: str = ""
    first: str = ""
    second: str = ""
    result: str = ""


def games_in(fields: Mapping[str, str]) -> dict[int, EnteredGame]:
    numbers = sorted(int(key) for key in fields if key.isdecimal())
    given = {at: EnteredGame(*fields.get(str(at), "").split("\t")[:4]) for at in numbers}
    return {
        at: game._replace(**{part: text for part in game._fields if (text := fields.get(f"{at}.{part}"))})
        for at, game in given.items()
    }


def as_file(fields: Mapping[str, str]) -> list[LoadedFile]:
    rows = [(0, ("Date", "White", "Black", "Result")), *games_in(fields).items()]
    return [LoadedFile(FILE, sheets=[Sheet(FILE, rows, exact=True)])] if rows[1:] else []


def entry(
    fields: Mapping[str, str], names: Sequence[str], said: Sequence[b.Block], context: Context
) -> b.Section:
    """Two names, then the result. The choices carry the game's number, so they lapse once it is entered."""
    at = 1 + max((int(part) for key in fields if (part := key.partition(".")[0]).isdecimal()), default=0)
    first, second = (context.view.get(f"{side}{at}", "") for side in ("first", "second"))
    side = "second" if first else "first"
    picked = [
        b.Button(f"{name} ✕", f"view.{key}{at}", "")
        for key, name in (("first", first), ("second", second))
        if name
    ]
    blocks: list[b.Block] = [b.Controls(picked)] if picked else [*said]
    if first and second:
        texts = _("{name} won", name=first), _("Draw"), _("{name} won", name=second)
        values = (f"{context.today}\t{first}\t{second}\t{result}" for result in _RESULTS)
        blocks.append(
            b.Controls(
                [b.Button(text, f"{PREFIX}{at}", value) for text, value in zip(texts, values, strict=True)]
            )
        )
    else:
        typed = context.view.get(f"{side}-typed{at}", "")
        new = tidy_name(typed)[:LONGEST_NAME]
        others = sorted((name for name in names if name != first), key=str.casefold)
        found = search(others, new) if new else others
        buttons = [b.Button(name, f"view.{side}{at}", name) for name in found[:MOST_NAMES]]
        if new and name_key(new) not in map(name_key, [first, *names]):
            buttons.append(b.Button(_("Add {name}", name=new), f"view.{side}{at}", new))
        label = _("Black or gote") if first else _("White or sente")
        blocks += [
            b.TextBox(f"view.{side}-typed{at}", label, typed, placeholder=_("Type a name")),
            b.Controls(buttons),
        ]
    key = "enter" if not context.sources else "enter-beside-files"
    return b.Section(key, _("Enter a game"), blocks, folded=bool(context.sources))


def changes(game: Game, members: Mapping[str, Member]) -> list[b.Block]:
    """What the game, or the period that it is in, did to both players."""
    cards = []
    for member in filter(None, map(members.get, game.names)):
        turns = member.turns or []
        ratings = [member.old, *(turn.rating for turn in turns)]
        for at in (
            at for at, turn in enumerate(turns) if any(each.source == game.source for each in turn.games)
        ):
            before, after = ratings[at : at + 2]
            change = (
                None if before is None or after is None else round_half_away(after) - round_half_away(before)
            )
            cards.append(
                b.Card(
                    member.name,
                    NO_VALUE if change is None else number(change, "+"),
                    change or 0,
                    [whole(after)],
                )
            )
    return [b.Cards(cards)] if cards else []


def games_section(
    fields: Mapping[str, str], corrected: Corrected, names: Sequence[str], context: Context
) -> b.Section:
    """Newest first, with those from files."""
    entered = games_in(fields)
    read = (
        [game for game in corrected.records.games if game.file != FILE]
        if entered
        else corrected.records.games
    )
    page = Page.of(len(entered) + len(read), context, "games", size=10)

    def own_row(at: int, game: EnteredGame) -> list[b.Cell]:
        field, about = f"{PREFIX}{at}", f"{game.first} – {game.second} ({at})"

        def name(part: str, value: str, label: str) -> b.Choice:
            options = [(each, each) for each in dict.fromkeys([value, *sorted(names[:MOST_IN_MENU])])]
            return b.Choice(f"{field}.{part}", f"{label}: {about}", options, value)

        results = [(result, score_pair(score)) for result, score in _RESULTS.items()]
        return [
            name("first", game.first, _("White or sente")),
            b.Choice(f"{field}.result", f"{_('Result')}: {about}", results, game.result),
            name("second", game.second, _("Black or gote")),
            b.TextBox(f"{field}.date", f"{_('Date')}: {about}", game.date, is_date=True),
            b.Button(_("Remove"), field, "", label=f"{_('Remove')}: {about}"),
        ]

    def row(at: int) -> list[b.Cell]:
        if at < len(entered):
            return own_row(*list(entered.items())[-1 - at])
        game = read[len(entered) - 1 - at]
        return [
            game.first,
            result_choice(game, corrected),
            game.second,
            str(game.date or NO_VALUE),
            place_name(game.source),
        ]

    rows = list(map(row, range(len(entered) + len(read))[page.part]))
    columns = [_("White or sente"), _("Result"), _("Black or gote"), _("Date"), _("Where")]
    title = _("Games ({count})", count=len(entered) + len(read))
    return b.Section(
        "games", title, [b.Table(_("Games"), columns, rows, "lllll"), page.controls], folded=True
    )
