"""Immutable values whose fields are declared once, with all that a command, a form and a link need."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform, overload

from elo_core.fields.form import Form
from elo_core.fields.kinds import Kind
from elo_core.model.errors import InputError, raise_together
from elo_core.present.links import Pairs
from elo_core.present.wording import SENTENCES


class Field[T]:
    """Its name is the library's keyword. `key` is its name in forms and links, and `flag` is the command's option.

    A form shows it under `fold`, or else at the top; with no `label`, not at all. `only` is (key, word):
    it applies on a page only while that choice is made. A `flag` of None keeps it from the command.
    """

    name: str

    def __init__(
        self,
        kind: Kind[T],
        label: str = "",
        help: str = "",
        *,
        default: T | None = None,
        required: bool = False,
        positional: bool = False,
        key: str = "",
        flag: str | None = "",
        hint: str = "",
        placeholder: str = "",
        fold: str = "",
        large: bool = False,
        repeats: bool = False,
        only: tuple[str, str] | None = None,
    ) -> None:
        self.kind, self.label, self.help, self.default = kind, label, help, default
        self.required, self.positional, self.key, self.flag = required, positional, key, flag
        self.hint, self.placeholder, self.fold, self.large, self.only = hint, placeholder, fold, large, only
        self.repeats = repeats

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or name
        if self.flag == "":
            self.flag = self.kind.metavar if self.positional else "--" + self.key.replace("_", "-")

    def holding(self, kind: Kind[T], **changes: object) -> Field[T]:
        """The same field for another question, in which it holds another kind of value."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), kind=kind, **changes)
        return copy

    def read(self, value: object) -> T | None:
        """None and blank text both mean that it was not given."""
        if value is not None and not (isinstance(value, str) and not value.strip()):
            return self.kind.read(value)
        if self.required:
            raise InputError("missing")
        return self.default

    def from_form(self, form: Form) -> object:
        chosen = self.only and form.text(self.only[0])
        return None if self.only and chosen and chosen != self.only[1] else form.text(self.key) or None

    def pairs(self, value: Any) -> Pairs:
        return [(self.key, self.kind.write(value))]

    if TYPE_CHECKING:  # an instance holds the value itself

        @overload
        def __get__(self, instance: None, owner: type) -> Self: ...
        @overload
        def __get__(self, instance: object, owner: type) -> T: ...
        def __get__(self, instance: object, owner: type) -> Any: ...
        def __set__(self, instance: object, value: T | str | None) -> None: ...


@dataclass_transform()
class Declared:
    """Reads every field, and reports all the bad ones together. `wording` has the sentences for its codes."""

    FIELDS: ClassVar[dict[str, Field[Any]]] = {}
    wording: ClassVar[Mapping[str, str]] = {}

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        members = {name: each for base in reversed(cls.__mro__) for name, each in vars(base).items()}
        cls.FIELDS = {name: each for name, each in members.items() if isinstance(each, Field)}
        SENTENCES.update(vars(cls).get("wording", {}))

    def __init__(self, *arguments: object, **given: object) -> None:
        positional = [name for name, field in self.FIELDS.items() if field.positional] if arguments else []
        if len(arguments) > len(positional) or given.keys() & positional[: len(arguments)]:
            raise TypeError(f"the positional arguments are: {', '.join(positional)}")
        given.update(zip(positional, arguments, strict=False))
        if unknown := given.keys() - self.FIELDS.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        errors = []
        for name, field in self.FIELDS.items():
            try:
                vars(self)[name] = field.read(given.get(name))
            except InputError as error:
                error.field = error.field or name
                errors += error.all
        raise_together(errors)
        self.check()

    def check(self) -> None:
        """Refuses values that do not go together."""

    def but(self, **changes: object) -> Self:
        """A copy with these values, which are taken as they are."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def pairs(self) -> Pairs:
        """As a link holds it: the values that differ from their defaults."""
        given = [(field, vars(self)[name]) for name, field in self.FIELDS.items()]
        return [pair for field, value in given if value != field.default for pair in field.pairs(value)]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
