"""HTML elements whose text and attributes are always escaped."""

from __future__ import annotations

from markupsafe import Markup, escape


def tag(name: str, *children: str, **attributes: object) -> Markup:
    """An element. In attribute names `_` stands for `-`; a value of None or False omits one."""
    written = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
    return Markup(f"<{name}{written}>{''.join(map(escape, children))}</{name}>")


def join(parts: list[Markup]) -> Markup:
    return Markup("").join(parts)
