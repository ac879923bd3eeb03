"""A player's events as a calculator's own fields."""

from collections.abc import Sequence
from typing import Any

from elo_core import systems
from elo_core.analysis.records.own_games import OwnEvent, OwnRound
from elo_core.fields.games import Games, pairing_pairs
from elo_core.fields.question import ONLINE, FromSection, Question
from elo_core.model.game import CHESS, SHOGI, Game
from elo_core.model.pairing import LOSS, Pairing, Status
from elo_core.model.rounding import round_half_away
from elo_core.present.links import Pairs
from elo_core.tools import Tool

STATED = ("rating", "date", "time_control", "list_rating", "rerated", "repeats", "rounds")
"""The fields that belong to an event, so that another event's values must not stay in them."""
_ALONE = FromSection()


def pool_of(game: Game) -> str:
    """Nothing where the file does not show whether it is chess or shogi."""
    return SHOGI if game.about.kind == SHOGI else ONLINE if game.site else game.about.kind and CHESS


def system_for(tool: Tool, pool: str, chosen: str) -> str | None:
    """The chosen system if it rates such games, or else the first of the tool's that does."""
    names = sorted(tool.variants, key=lambda name: name != chosen)
    questions = {name: systems.load(tool.variants[name]) for name in names}
    return next(
        (name for name, q in questions.items() if games_field(q) and (not pool or pool in q.rates)), None
    )


def games_field(question: type[Question[Any]]) -> Games[Any] | None:
    return next((field for field in question.FIELDS.values() if isinstance(field, Games)), None)


def own_rating(event: OwnEvent) -> str:
    return next(
        (str(round_half_away(each.own.rating)) for each in event.rounds if each.own.rating is not None), ""
    )


def pairs_for(
    question: type[Question[Any]], events: Sequence[OwnEvent], section: FromSection = _ALONE
) -> Pairs:
    """Only the fields that the question has. Games still to play are left out of one that takes none."""
    games = games_field(question)
    if not games:
        return []
    first = events[0].rounds[0]
    # With no rating of one's own to date, it is the last event whose rules apply.
    dated = events[0 if "rating" in question.FIELDS else -1]
    facts = {
        "rating": own_rating(events[0]),
        "k": first.own.k,
        "born": first.own.born,
        "own_federation": first.own.federation,
        "date": dated.start,
        "time_control": first.game.about.time_control,
        "rounds": events[0].length,
        "games": first.own.games,
        **section.facts,
    }
    pairs = _taken(facts, question)
    for number, event in enumerate(events):
        if number and games.event:
            heading = {"event": own_rating(event) * ("rating" in question.FIELDS), "event_date": event.start}
            pairs += list({"event": "", **dict(_taken(heading, games.event))}.items())
        for each in event.rounds:
            if each.score is not None or games.planned:
                pairs += _row(each, games, section)
    return pairs


def _taken(facts: dict[str, Any], declared: Any) -> Pairs:
    keys = {field.key for field in declared.FIELDS.values()}
    return [
        (key, str(value).removesuffix(".0"))
        for key, value in facts.items()
        if value not in (None, "") and key in keys
    ]


def _row(played: OwnRound, games: Games[Any], section: FromSection) -> Pairs:
    opponent, score = played.opponent, played.score or LOSS
    rating = opponent.rating and round_half_away(opponent.rating)
    rating = round(section.strengths[opponent.name], 2) if opponent.name in section.strengths else rating
    is_played = played.status is Status.PLAYED
    pairing = Pairing.against(rating, score) if is_played else Pairing(rating or 0, score, played.status)
    handicap = played.game.shogi and played.game.shogi.handicap
    facts = {
        "title": opponent.title.lower(),
        "federation": opponent.federation,
        "handicap": handicap and f"{'give' if played.side else 'receive'}-{handicap}",
    }
    return [*pairing_pairs(pairing, to_play=played.score is None), *_taken(facts, games.row)]
