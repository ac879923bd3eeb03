"""What a file leaves ambiguous is asked, never guessed."""

from collections.abc import Mapping, Sequence
from typing import Any

ANSWER_KEYS = ("date_order", "scores_of", "column.", "encoding", "settle.")

Options = Sequence[tuple[str, str]]
"""(an answer, what to show for it). Where there is nothing to show, the answer has a wording of its own."""


class Doubt(Exception):  # noqa: N818 (not an error: reading goes on once it is answered)
    """Something that only the user knows, `about` a file or sheet or about them all."""

    def __init__(self, about: str, key: str, code: str, options: Options, **values: object) -> None:
        super().__init__(key)
        self.about, self.key, self.code, self.options = about, key, code, options
        self.values = {"sheet": about, **values}
        self.field = field_for(about, key)
        self.table: Any = None
        """How its table is understood so far."""

    def answer(self, answers: Mapping[str, str]) -> str:
        """The user's answer, or else raises this doubt."""
        if (given := answer_for(answers, self.about, self.key)) in dict(self.options):
            return given
        raise self


def field_for(about: str, key: str) -> str:
    return f"{key}@{about}" if about else key


def answer_for(answers: Mapping[str, str], about: str, key: str) -> str:
    """An answer for this file or sheet, or else one for all."""
    return answers.get(field_for(about, key)) or answers.get(key, "")


def words(*answers: str) -> Options:
    return [(answer, "") for answer in answers]
