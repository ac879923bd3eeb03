"""Whose games are wanted, from which event, and what do they put into the calculator?"""

from collections.abc import Sequence
from typing import NamedTuple

from elo_core import systems, tools
from elo_core.analysis.records import own_games
from elo_core.analysis.records.own_games import OwnEvent
from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_ROWS
from elo_core.fields.keyed import Keyed
from elo_core.fields.kinds import Text
from elo_core.fields.question import ONLINE, Context, FromSection, Unsettled
from elo_core.formats.doubt import Doubt
from elo_core.model.errors import InputError
from elo_core.model.game import Skipped
from elo_core.present import blocks as b
from elo_core.present import links
from elo_core.present.i18n import N_, _, join_list
from elo_core.present.shogi_terms import site_name
from elo_core.present.wording import sentence
from elo_core.present.working import score_of
from elo_core.tools.files import doubts, view
from elo_core.tools.files.question import FilesQuestion
from elo_core.tools.filling import form

MOST_NAMES = 6
MOST_EVENTS = 200
ALL = "all"
_ABOUT_THE_PLAYER = ("k", "games", "born", "peak", "own_federation", "rd", "volatility")
_FURTHER = {
    "chess": N_("Rating change"),
    "shogi": N_("Shogi R点"),
    "first": N_("First rating"),
    "target": N_("What do I need?"),
    "norm": N_("Title norms"),
}


class Filling(NamedTuple):
    """`system` is None if the calculator does not rate such games."""

    name: str
    events: Sequence[OwnEvent]
    problems: Sequence[Skipped]
    system: str | None
    pairs: links.Pairs


class FillFromFiles(FilesQuestion[Filling]):
    """`into` is the calculator, and `kept` its fields as they stand. `known` is the name that the user last chose."""

    player: Field[str] = Field(Text("NAME"), default="")
    event: Field[str | None] = Field(Text("NUMBER"), help=N_("which of your events, or all"))
    into: Field[str] = Field(Text(), default="chess", flag=None)
    known: Field[str] = Field(Text(), default="", flag=None)
    kept: Keyed = Keyed(Text(), flag=None)

    def answer(self, context: Context) -> Filling:
        return self.filling(tools.calculators()[self.into], self.kept.get("system", ""), context)

    def filling(self, tool: tools.Tool, chosen: str, context: Context) -> Filling:
        records = self.corrected(context).records
        name = self._name(context)
        problems = own_games.own_problems(records, name)
        if unsettled := next(filter(own_games.is_unsettled, problems), None):
            error = Unsettled("own_game_unclear", other=unsettled.source, reason=sentence(unsettled))
            raise self._asking(
                error, _("Set the result of the game below."), self._account(problems, context)
            )
        every = own_games.own_events(records, name, context.today)
        system = form.system_for(tool, form.pool_of(every[-1].rounds[0].game), chosen)
        games = form.games_field(systems.load(tool.variants[system])) if system is not None else None
        events = self._events(every, takes_several=bool(games and games.event))
        if sum(len(event.rounds) for event in events) > MAX_ROWS:
            raise InputError("too_many_rows", limit=MAX_ROWS)
        system = form.system_for(tool, form.pool_of(events[0].rounds[0].game), chosen)
        if system is None:
            return Filling(name, events, problems, None, [])
        question, first = systems.load(tool.variants[system]), events[0].rounds[0].game
        section = [game for game in records.games if (game.file, game.event) == (first.file, first.event)]
        is_whole = len({name in game.names for game in section}) == 2
        known = (
            question.from_section(section, name, events[0].start or context.today)
            if is_whole
            else FromSection()
        )
        return Filling(name, events, problems, system, form.pairs_for(question, events, known))

    def report(self, result: Filling, context: Context) -> b.Report:
        rounds = [each for event in result.events for each in event.rounds]
        scores = [each.score for each in rounds if each.score is not None]
        caption = join_list(
            [*filter(None, (e.name for e in result.events)), score_of(sum(scores), len(scores))]
        )
        others = len(own_games.players_in(self.corrected(context).records)) > 1
        changes = [
            *([b.Button(_("Not you?"), "player", "*")] if others else []),
            *([b.Button(_("Another event"), "event", "")] if self.event else []),
        ]
        blocks = [
            b.Notes(remarks(result)),
            b.Controls([*self._further(result), *changes]),
            *self._account(result.problems, context),
        ]
        fill = {} if result.system is None else {"name": result.name, "fields": self._merged(result)}
        return b.Report(b.Headline(_("Player"), result.name or _("You"), caption=caption), blocks, fill)

    def _name(self, context: Context) -> str:
        records = self.corrected(context).records
        counts = own_games.players_in(records)
        if not counts:
            reasons = " ".join(f"{record.source}: {sentence(record)}" for record in records.skipped[:3])
            error = Unsettled("no_games_read", reasons=reasons)
            raise self._asking(error, _("No game could be read."), self._account(records.skipped, context))
        found = own_games.search([name for name, _count in counts.most_common()], self.player)
        if not self.player:  # a card or an export of one's own games has one name in every game
            [(first, most), *others] = counts.most_common(2)
            is_owner = not others or (most >= len(records.games) and most > others[0][1])
            known = [n for n in own_games.search(counts, self.known) if own_games.search([self.known], n)]
            found = [first] if is_owner else known if self.known and len(known) == 1 else found
        if len(found) == 1 or list(counts) == [""]:
            return found[0] if found else ""
        names = join_list((found or list(counts))[:5])
        error = Unsettled("which_player", field="player", names=names)
        more = [_("And {count} more.", count=len(found) - MOST_NAMES)] * (len(found) > MOST_NAMES)
        buttons = b.Controls(
            [*(b.Button(name, "player", name) for name in found[:MOST_NAMES] if name), *more]
        )
        caption = _("Choose your name, or type part of it.") if found else _("No player has such a name.")
        raise self._asking(error, caption, [buttons], wants_name=True)

    def _events(self, events: Sequence[OwnEvent], *, takes_several: bool) -> Sequence[OwnEvent]:
        """A card with several events is one rating period's."""
        is_period = takes_several and all(event.rounds[0].game.about.is_card for event in events)
        if len(events) == 1 or (
            is_period and not self.event and len({e.rounds[0].game.file for e in events}) == 1
        ):
            return events
        titles = [
            " ".join(map(str, filter(None, [e.start, e.name or e.rounds[0].game.file]))) for e in events
        ]
        options = [(str(number), title) for number, title in enumerate(titles, 1)][::-1][:MOST_EVENTS]
        doubt = Doubt("", "event", "doubt_event", [*options, *[(ALL, "")] * takes_several])
        if self.event not in dict(doubt.options):
            raise doubts.unsettled([doubt])
        return events if self.event == ALL else [events[int(self.event or 0) - 1]]

    def _merged(self, result: Filling) -> links.Pairs:
        """What the user had set stays, unless it belongs to another event or to another player."""
        is_another = bool(self.known and result.name and not own_games.search([self.known], result.name))
        gone = {*form.STATED, *dict(result.pairs), *(_ABOUT_THE_PLAYER if is_another else ())}
        if not result.name:
            gone -= {"rating"} - dict(result.pairs).keys()
        kept = {**self.kept, **({"system": result.system or ""} if "system" in self.kept else {})}
        return [*((key, text) for key, text in kept.items() if key not in gone), *result.pairs]

    def _further(self, result: Filling) -> list[b.Link]:
        """The other calculators that have something to say about these games."""
        calculators, first = tools.calculators(), result.events[0].rounds[0]
        rounds = [each for event in result.events for each in event.rounds]
        is_rated, is_single = bool(form.own_rating(result.events[0])), len(result.events) == 1
        wanted = {
            "chess": is_rated,
            "shogi": first.game.shogi,
            "first": not is_rated,
            "target": is_rated and is_single and any(each.score is None for each in rounds),
            "norm": is_single and sum(each.opponent.title not in ("", "none") for each in rounds) > 1,
        }
        found = []
        for name, title in _FURTHER.items():
            tool = calculators[name]
            if (
                wanted[name]
                and name != self.into
                and (system := form.system_for(tool, form.pool_of(first.game), ""))
            ):
                question = systems.load(tool.variants[system])
                keys = {field.key for field in question.FIELDS.values()}
                career = {
                    key: text
                    for key, text in self._merged(result)
                    if key in keys and key in _ABOUT_THE_PLAYER
                }
                pairs = [
                    ("system", system),
                    ("aim", "keep"),
                    *career.items(),
                    *form.pairs_for(question, result.events),
                ]
                found.append(
                    b.Link(
                        _(title), links.between(calculators[self.into].question.page, question.page, pairs)
                    )
                )
        return found

    def _account(self, skipped: Sequence[Skipped], context: Context) -> list[b.Block]:
        corrected = self.corrected(context)
        return [
            *view.skipped_blocks(skipped, corrected, context, folded=False),
            *self.reading(corrected.records.understood, context),
        ]

    def _asking(
        self, error: Unsettled, caption: str, blocks: Sequence[b.Block], *, wants_name: bool = False
    ) -> Unsettled:
        error.report = b.Report(b.Headline("", "", caption=caption), blocks, {"search": wants_name})
        return error


def remarks(result: Filling) -> list[str]:
    rounds = [each for event in result.events for each in event.rounds]
    game, waiting = rounds[0].game, sum(each.score is None for each in rounds)
    texts = {
        _("This calculator is not for these games."): result.system is None,
        _(
            "These are {site} ratings, not FIDE’s. Classic Elo gives only a rough idea of the change.",
            site=game.site and site_name(game.site),
        ): form.pool_of(game) == ONLINE,
        _("Check that the file’s ratings are FIDE’s, and choose the rating list if it is not standard."): (
            result.system == "fide" and not game.about.time_control
        ),
        _("The file gives you no rating."): not form.own_rating(result.events[0]),
        _("Games still to play: {count}.", count=waiting): waiting,
    }
    return [text for text, applies in texts.items() if applies]
