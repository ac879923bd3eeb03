"""Steps, notes and results, worded the same way for every rating system."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Protocol

from elo_core.model.pairing import DRAW, LOSS, WIN, LeftOut, RatedGame, game_rows
from elo_core.model.working import Explained, Note, Step
from elo_core.present.blocks import Card, Cell, Notes, Section, Signed, Table, Working
from elo_core.present.i18n import N_, _, join_sentences, number
from elo_core.present.wording import rule_text, sentence

_RESULTS = {WIN: N_("Win"), DRAW: N_("Draw"), LOSS: N_("Loss")}
_LEFT_OUT = {"unrated": N_("Unrated"), "forfeit": N_("Forfeit"), "bye": N_("Bye")}
_NOT_RATED = N_("Not rated")
NO_VALUE = "–"


class Rated(Explained, Protocol):
    """Any system's result for one player's games."""

    @property
    def games(self) -> Sequence[RatedGame]: ...

    @property
    def left_out(self) -> Sequence[LeftOut]: ...


def result_name(score: float) -> str:
    return _(_RESULTS[score])


def score_of(score: float, games: int) -> str:
    return f"{number(score)} / {games}"


def needed_of(score: float | None, games: int) -> str:
    """None means that no score is enough."""
    return _("Out of reach") if score is None else score_of(score, games)


def notes_block(notes: Iterable[Note]) -> Notes:
    return Notes([sentence(note) for note in notes])


def change_steps(result: Explained) -> list[Step]:
    return [step for step in result.steps if not step.code.startswith("performance")]


def labelled_lines(steps: Sequence[Step], label: str, *, as_one: bool) -> list[tuple[str, str]]:
    """The working, with a label in front to say what it is for."""
    lines = working_lines(steps)
    if as_one:
        lines = [(join_sentences([text for text, _rule in lines]), rule_text([steps[-1].source]))]
    return [(f"{label}: {lines[0][0]}" if label else lines[0][0], lines[0][1]), *lines[1:]]


def working_lines(steps: Sequence[Step]) -> list[tuple[str, str]]:
    """A line for each step of a single game; with several games, a line for each game."""
    several = any(step.game not in (None, 1) for step in steps)
    lines = []
    for game, group in groupby(steps, lambda step: step.game if several else None):
        if game is None:
            lines += [(sentence(step), rule_text([step.source])) for step in group]
        else:
            parts = list(group)
            sentences = [_("Game {game}.", game=game), *map(sentence, parts)]
            lines.append((join_sentences(sentences), rule_text(step.source for step in parts)))
    return lines


def working_section(steps: Sequence[Step]) -> Section:
    return Section("working", _("The working"), [Working(working_lines(steps))])


def games_table(result: Rated, expected_spec: str, change_spec: str) -> Table:
    rows: dict[int, list[Cell]] = {
        game.number: [
            number(game.opponent),
            result_name(game.score),
            number(game.expected_score, expected_spec),
            Signed(number(game.exact_change, change_spec), game.exact_change),
        ]
        for game in result.games
    }
    for left_out in result.left_out:
        rows[left_out.number] = [NO_VALUE, _(_LEFT_OUT.get(left_out.reason, _NOT_RATED)), NO_VALUE, NO_VALUE]
    columns = [_("Game"), _("Opponent"), _("Result"), _("Expected"), _("Change")]
    return Table(_("Games"), columns, [[str(n), *rows[n]] for n in sorted(rows)], "lrl")


def outcome_card(score: float, actual: float, change: float, lines: Sequence[str], spec: str = "+") -> Card:
    """One way that a single game could end."""
    return Card(result_name(score), number(change, spec), round(change, 1), lines, chosen=score == actual)


def notes_data(notes: Iterable[Note]) -> list[dict[str, object]]:
    return [{"code": note.code, "text": sentence(note)} for note in notes]


def working_data(steps: Iterable[Step], notes: Iterable[Note]) -> dict[str, object]:
    return {
        "steps": [
            {"code": s.code, "game": s.game, "text": sentence(s), "rule": rule_text([s.source])}
            for s in steps
        ],
        "notes": notes_data(notes),
    }


def games_data(result: Rated) -> dict[str, object]:
    """The keys that every rating of one player's games has."""
    left_out = [{"number": game.number, "reason": game.reason} for game in result.left_out]
    return {
        "games": game_rows(result.games),
        "left_out": left_out,
        **working_data(result.steps, result.notes),
    }


def place_name(source: str) -> str:
    """What was typed or entered on the page has a file's name, which is no word of the reader's."""
    file, _colon, line = source.partition(":")
    name = {"pasted": _("Typed rows"), "entered": _("Entered games")}.get(file)
    return source if name is None else _("{name}, line {line}", name=name, line=line) if line else name
