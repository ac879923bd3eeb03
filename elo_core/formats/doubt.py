"""What a file leaves ambiguous is asked, never guessed."""

from collections.abc import Mapping, Sequence

ANSWER_KEYS = ("date_order", "scores_of", "column.")


class Doubt(Exception):  # noqa: N818 (not an error: reading goes on once it is answered)
    """Something about a file or sheet that only the user knows. `options` are (answer, what to show for it)."""

    def __init__(self, about: str, key: str, code: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__(key)
        self.about = about
        self.key, self.code = key, code
        self.options = options
        self.field = f"{key}@{about}" if about else key


def answer_for(answers: Mapping[str, str], about: str, key: str) -> str:
    """An answer for this file or sheet, or else one for all."""
    return answers.get(f"{key}@{about}") or answers.get(key, "")
