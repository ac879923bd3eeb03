"""Which system makes the list, and with which settings: those given now, over those of the last list."""

from collections.abc import Mapping
from typing import Any

from elo_core import systems
from elo_core.analysis.lists.system import System
from elo_core.formats.doubt import Doubt
from elo_core.model.errors import InputError
from elo_core.model.working import Note
from elo_core.present.i18n import _, join_list
from elo_core.tools import Chosen


def continued(
    chosen: Chosen, stamp: Mapping[str, str], answers: Mapping[str, str], *, is_page: bool
) -> tuple[str, System[Any], list[Note]]:
    """A page always has a system chosen, so there a choice that differs may be an oversight."""
    packages, last, name = systems.packages(), stamp.get("system", ""), chosen.name
    if last not in packages:
        return name, chosen.system, []
    kind: type[System[Any]] = systems.load(packages[last].LIST)
    if name != last and is_page:
        options = [(last, _(kind.title)), (name, _(chosen.system.title))]
        name = Doubt("", "settle.system", "doubt_system", options, other=_(kind.title)).answer(answers)
    elif not chosen.is_named:
        name = last
    if name != last:
        return name, chosen.system, [Note("list_other_system", {"other": _(kind.title)})]
    given = dict(chosen.system.pairs()) if is_page else chosen.given
    if not is_page and (foreign := given.keys() - kind.FIELDS.keys()):
        raise InputError("not_for_system", field=min(foreign), system=name)
    kept = {key: value for key, value in stamp.items() if key in kind.FIELDS}
    values: dict[str, Any] = {key: value for key, value in {**kept, **given}.items() if key in kind.FIELDS}
    system = kind(**values)
    shown = [
        f"{_(kind.FIELDS[key].label)} {dict(kind.FIELDS[key].kind.options()).get(text, text)}"
        for key, text in kept.items()
        if key not in given
    ]
    return name, system, [Note("list_continues", {"settings": join_list([_(kind.title), *shown])})]
