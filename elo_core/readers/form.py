"""A request as named text fields. The browser, the command line and the library all send one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from elo_core.errors import InputError

if TYPE_CHECKING:
    from elo_core.readers.files import LoadedFile

T = TypeVar("T")
Fields = list[tuple[str, str]]

MAX_ROWS = 10_000


class Field(NamedTuple):
    position: int
    name: str
    text: str


class Form:
    """Reads fields, and gathers every bad value so that they can be reported together.

    A field that is blank counts as absent. Values are safe to use once `check` has returned.
    """

    def __init__(self, fields: list[Field], errors: list[InputError], row: int | None = None) -> None:
        self._fields = fields
        self._by_name = {field.name: field for field in fields}
        self._row = row
        self.errors = errors
        self.files: Sequence[LoadedFile] = ()
        self.roster: Sequence[LoadedFile] = ()
        self.interactive = False  # a page, which can ask questions and show a long table in parts
        self.data_only = False  # only the report's data will be used, so long tables need not be drawn

    @classmethod
    def of(cls, fields: Iterable[tuple[str, str]], files: Sequence[LoadedFile] = ()) -> Form:
        form = cls([Field(position, name, text) for position, (name, text) in enumerate(fields)], [])
        form.files = files
        return form

    @property
    def position(self) -> int:
        return self._fields[0].position

    def text(self, name: str) -> str:
        field = self._by_name.get(name)
        return field.text.strip() if field else ""

    def starting_with(self, prefix: str | tuple[str, ...]) -> dict[str, str]:
        return {
            name: field.text
            for name, field in self._by_name.items()
            if name.startswith(prefix) and field.text
        }

    def get(self, name: str, parse: Callable[[str], T]) -> T | None:
        text = self.text(name)
        try:
            return parse(text) if text else None
        except InputError as error:
            self.reject(error, name)
            return None

    def require(self, name: str, parse: Callable[[str], T]) -> T:
        if not self.text(name):
            self.reject(InputError("missing"), name)
        return cast(T, self.get(name, parse))

    def rows(self, first: str, *others: str, numbered: bool = True) -> list[Form]:
        """The repeated groups of fields. Each begins at a field named `first`; errors in `numbered` ones name a game."""
        groups: list[list[Field]] = []
        for field in self._fields:
            if field.name == first:
                groups.append([field])
            elif groups and field.name in others:
                groups[-1].append(field)
        if len(groups) > MAX_ROWS:
            raise InputError("too_many_rows", limit=MAX_ROWS)
        return [
            Form(group, self.errors, number if numbered else None) for number, group in enumerate(groups, 1)
        ]

    def reject(self, error: InputError, name: str | None = None) -> None:
        """Record an error against the field that caused it."""
        error.field = name or error.field
        error.row = self._row
        if field := self._by_name.get(error.field or ""):
            error.position = field.position
        self.errors.append(error)

    def check(self) -> None:
        if self.errors:
            raise self.errors[0]
