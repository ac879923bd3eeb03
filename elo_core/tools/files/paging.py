"""The part of a long table that a page shows. The command line shows all of it."""

from typing import NamedTuple, Self

from elo_core.fields.question import Context
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _

PAGE_SIZE = 50
_PAGED = {
    "players": N_("Rating list"),
    "games": N_("Games"),
    "turns": N_("Games"),
    "skipped": N_("Left out"),
    "tables": N_("How the files were read"),
}


class Page(NamedTuple):
    part: slice
    controls: b.Controls

    @classmethod
    def of(cls, count: int, context: Context, name: str, size: int = PAGE_SIZE) -> Self:
        if not context.is_page or count <= size:
            return cls(slice(0, count), b.Controls([]))
        field, wanted = f"view.{name}", context.view.get(name, "")[:9]
        start = min(int(wanted) if wanted.isdecimal() else 0, (count - 1) // size) * size
        last = min(count, start + size)
        about = _(_PAGED[name])
        buttons = [
            b.Button(
                _("Previous"),
                field,
                str(start // size - 1),
                enabled=start > 0,
                label=f"{_('Previous')}: {about}",
            ),
            b.Button(
                _("Next"), field, str(start // size + 1), enabled=last < count, label=f"{_('Next')}: {about}"
            ),
        ]
        position = _("{first}–{last} of {count}", first=start + 1, last=last, count=count)
        return cls(slice(start, last), b.Controls([*buttons, position]))
