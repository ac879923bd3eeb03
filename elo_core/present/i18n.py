"""The current language, and messages in it. Catalogues are in `elo_core/locale`."""

import gettext
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from elo_core.model.errors import InputError

LANGUAGES = ("en", "ja")
MINUS = "−"
_AFTER_CONTEXT = "\x04"  # as gettext joins them

_language = ContextVar("language", default="en")


@contextmanager
def language(code: str) -> Iterator[None]:
    if code not in LANGUAGES:
        raise InputError("not_a_choice", field="lang", value=code, choices=", ".join(LANGUAGES))
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    import pkgutil  # reads from a zip too, which is how the browser has it

    return gettext.GNUTranslations(io.BytesIO(pkgutil.get_data("elo_core", f"locale/{code}.mo") or b""))


def number(value: float, spec: str = "") -> str:
    """A number for reading: a true minus sign, no "-0", and no ".0" unless `spec` asks for decimals."""
    if spec in ("", "+"):
        text = format(value, f"{spec}z.10g")
    else:
        text = format(value, f"+z{spec[1:]}" if spec[0] == "+" else f"z{spec}")
    return "0" if text == "+0" else text.replace("-", MINUS)


class _Shown:
    """Routes a number in a message through `number`."""

    __slots__ = ("value",)

    def __init__(self, value: float) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        return number(self.value, spec)


def _fill(template: str, values: dict[str, object]) -> str:
    return template.format_map(
        {k: _Shown(v) if isinstance(v, (int, float)) else v for k, v in values.items()}
    )


def _(message: str, /, **values: object) -> str:
    """The message in the current language, with its `{placeholders}` filled in."""
    text = catalogue(_language.get()).gettext(message).rpartition(_AFTER_CONTEXT)[2] if message else ""
    return _fill(text, values) if values else text


def _n(singular: str, plural: str, n: int, /, **values: object) -> str:
    return _fill(catalogue(_language.get()).ngettext(singular, plural, n), {"n": n, **values})


def _p(context: str, message: str, /) -> str:
    """For an English word that Japanese renders differently in this context."""
    return _(NP_(context, message))


def N_(message: str) -> str:  # noqa: N802 (gettext's conventional name)
    """Marks a message for extraction, to be translated when it is used."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    return context + _AFTER_CONTEXT + message


def join_sentences(sentences: list[str]) -> str:
    return ("" if _language.get() == "ja" else " ").join(sentences)


def join_list(items: Iterable[str]) -> str:
    return ("、" if _language.get() == "ja" else ", ").join(items)
