"""HTML elements whose text and attributes are always escaped."""

import re

from markupsafe import Markup, escape

_has_special = re.compile("""[&<>"']""").search


def tag(name: str, *children: str, **attributes: object) -> Markup:
    """An element. In attribute names `_` stands for `-`; a value of None or False omits one."""
    written = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
    # Most text needs no escaping, and in the browser `escape` is slow Python.
    content = [c if type(c) is Markup or not _has_special(c) else escape(c) for c in children]
    return str.__new__(Markup, f"<{name}{written}>{''.join(content)}</{name}>")


def join(parts: list[Markup]) -> Markup:
    return Markup("").join(parts)
