"""Finds the question behind a command or a calculator, and fills it. Questions about files are in here too."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from elo_core import systems
from elo_core.fields.declared import Declared, Field
from elo_core.fields.form import Form
from elo_core.fields.kinds import OneOf
from elo_core.fields.question import Offer, Question
from elo_core.model.errors import InputError
from elo_core.present.i18n import N_

if TYPE_CHECKING:
    from elo_core.present.reference import Reference

_LIST = f"{__name__}.lists.question:ListQuestion"
_FOR_ANY_SYSTEM = (
    Offer("list", "list", _LIST),
    Offer("games", "games", f"{__name__}.files.question:GamesQuestion"),
    Offer("openings", "openings", f"{__name__}.openings.question:OpeningsQuestion"),
    Offer(None, "chess_openings", f"{__name__}.openings.question:ChessReport"),
    Offer(None, "event", f"{__name__}.filling.question:FillFromFiles"),
)


class Slot(NamedTuple):
    """A field as each system that has it declares it."""

    fields: dict[str, Field[Any]]

    @property
    def field(self) -> Field[Any]:
        return next(iter(self.fields.values()))


class Chosen(NamedTuple):
    """A system for a shared question: whether the user named it, and the settings that they gave."""

    name: str
    is_named: bool
    system: Any
    given: Mapping[str, object]


class Tool:
    """One question, as each system asks it. A list is one `shared` question, which takes a system's settings."""

    def __init__(self) -> None:
        self.variants: dict[str, str] = {}
        self.shared: str | None = None

    @property
    def question(self) -> type[Question[Any]]:
        """The one whose help and page stand for them all."""
        found: type[Question[Any]] = systems.load(self.shared or next(iter(self.variants.values())))
        return found

    @property
    def examples(self) -> list[str]:
        questions = [self.question] if self.shared else map(systems.load, self.variants.values())
        return list(dict.fromkeys(example for question in questions for example in question.examples))

    def system_field(self) -> Field[str]:
        packages = systems.packages()
        labels = OneOf({name: packages[name].LABEL for name in self.variants if name})
        help = N_("the rules (default: {value})")
        field = Field(
            labels, N_("Rules"), help, default=next(iter(self.variants)), fold=self.question.rules_fold
        )
        field.__set_name__(Tool, "system")
        return field

    def slots(self) -> dict[str, Slot]:
        """Every field that any variant has, by name."""
        slots: dict[str, Slot] = {}
        for system in self.variants:
            choice = {"system": self.system_field()} if len(self.variants) > 1 else {}
            for name, field in (choice | self._fields(system)).items():
                slots.setdefault(name, Slot({})).fields[system] = field
        return slots

    def ask(self, values: Mapping[str, object]) -> Question[Any]:
        """From the library's or the command's values. One that only another system takes is refused."""
        given = {name: value for name, value in values.items() if value is not None}
        chosen = given.pop("system", None)
        system = self._system(chosen)
        if foreign := given.keys() - self._fields(system).keys():
            if unknown := foreign - self.slots().keys():
                raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
            raise InputError("not_for_system", field=min(foreign), system=system)
        return self._fill(system, given, is_named=bool(chosen))

    def read(self, form: Form) -> Question[Any]:
        """From a page, which keeps the other systems' controls out of sight."""
        system = self._system(form.text("system") if len(self.variants) > 1 else None)
        return self._fill(
            system, {name: field.from_form(form) for name, field in self._fields(system).items()}
        )

    def _system(self, chosen: object) -> str:
        try:
            return self.system_field().kind.read(chosen) if chosen else next(iter(self.variants))
        except InputError as error:
            raise error.at("system") from None

    def _fields(self, system: str) -> dict[str, Field[Any]]:
        variant: type[Declared] = systems.load(self.variants[system])
        return variant.FIELDS | self.question.FIELDS if self.shared else variant.FIELDS

    def _fill(self, system: str, values: dict[str, object], *, is_named: bool = True) -> Question[Any]:
        variant: Callable[..., Any] = systems.load(self.variants[system])
        if not self.shared:
            question: Question[Any] = variant(**values)
            return question
        own = {name: values.pop(name) for name in self.question.FIELDS if name in values}
        return self.question(**own).but(chosen=Chosen(system, is_named, variant(**values), values))


def _tools(name_of: Callable[[Offer], str | None]) -> dict[str, Tool]:
    packages = systems.packages()
    tools: dict[str, Tool] = {}
    offers = [(system, offer) for system, package in packages.items() for offer in package.QUESTIONS]
    for system, offer in [*offers, *(("", offer) for offer in _FOR_ANY_SYSTEM)]:
        if name := name_of(offer):
            tools.setdefault(name, Tool()).variants[system] = offer.question
    usual_first = dict.fromkeys([systems.USUAL_FOR_LISTS, *packages])
    tools["list"].shared, tools["list"].variants = _LIST, {name: packages[name].LIST for name in usual_first}
    return tools


def commands() -> dict[str, Tool]:
    return _tools(lambda offer: offer.command)


def calculators() -> dict[str, Tool]:
    return _tools(lambda offer: offer.calculator)


def reference_tables() -> dict[str, Callable[[], Reference]]:
    paths = (path for package in systems.packages().values() for path in package.TABLES)
    return {name: make for path in paths for name, make in systems.load(path).items()}
