"""A question, and what it is asked with."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, NamedTuple

from elo_core.fields.declared import Declared
from elo_core.model.errors import InputError
from elo_core.present.blocks import Report

ONLINE = "online"
"""Chess games with an online site's ratings."""
Exports = Mapping[str, Callable[[], bytes]]


class Offer(NamedTuple):
    """Where a question can be asked: by a command, and in a calculator. Saved work holds the calculator's name.

    `question` is its class, as `module:name`, so that it is loaded only when it is asked.
    """

    command: str | None
    calculator: str | None
    question: str


class FromSection(NamedTuple):
    """What a whole section tells of one player's event: the `strengths` to use for the opponents, and more `facts`."""

    strengths: Mapping[str, float] = {}
    facts: Mapping[str, object] = {}


class Context:
    """`sources` are the loaded files or, from the library, their records.

    `view` says what a page has on show, such as a sort order. It is None where there is no page.
    """

    def __init__(
        self,
        today: date,
        sources: Any = (),
        view: Mapping[str, str] | None = None,
        memory: dict[str, tuple[object, Any]] | None = None,
    ) -> None:
        self.today, self.sources, self.view, self.is_page = today, sources, view or {}, view is not None
        self._memory = {} if memory is None else memory

    def remembered[T](self, name: str, inputs: object, make: Callable[[], T]) -> T:
        """A page asks again at every keystroke, so slow work is kept for as long as its inputs stand."""
        if name not in self._memory or self._memory[name][0] != inputs:
            self._memory.pop(name, None)
            self._memory[name] = inputs, make()
        found: T = self._memory[name][1]
        return found


class Unsettled(InputError):  # noqa: N818
    """Something that only the user can settle. A page shows the `report`, which asks."""

    report: Report


class Question[R](Declared):
    """`summary` and `examples` are the command's help. `page` is the calculator's, from its language's root.

    `starting` has the values that the page opens with. `rules_fold` is where it offers the choice of system.
    One that reads files has a `files_prompt`, and names the kinds of file that it `writes`.
    One that takes games can be filled from files with the games that it `rates`: chess, online or shogi.
    """

    summary: ClassVar[str] = ""
    examples: ClassVar[Sequence[str]] = ()
    page: ClassVar[str] = ""
    starting: ClassVar[Mapping[str, object]] = {}
    rules_fold: ClassVar[str] = ""
    files_prompt: ClassVar[str] = ""
    writes: ClassVar[str] = ""
    rates: ClassVar[Sequence[str]] = ("chess",)

    def answer(self, context: Context) -> R:
        raise NotImplementedError

    def report(self, result: R, context: Context) -> Report:
        raise NotImplementedError

    def data(self, result: R) -> dict[str, object]:
        """The result as JSON. The command-line page lists every key."""
        raise NotImplementedError

    @classmethod
    def from_section(cls, games: Sequence[Any], name: str, day: date) -> FromSection:
        """For a system in which the other players' games matter."""
        return FromSection()

    def exports(self, result: R, context: Context) -> Exports:
        """The files that can be made of it, by name."""
        return {}
