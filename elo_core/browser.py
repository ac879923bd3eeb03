"""The browser's way in: a request as JSON, answered with HTML and messages as JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from elo_core import tools
from elo_core.errors import InputError
from elo_core.present import html, text
from elo_core.present.blocks import Headline
from elo_core.present.i18n import _, language
from elo_core.present.wording import error_text
from elo_core.present.working import NO_VALUE
from elo_core.readers.form import Fields, Form

if TYPE_CHECKING:
    from elo_core.readers.files import LoadedFile, Loader

# Files arrive in batches, one for each drop or choice, and stay here between requests.
_batches: dict[str, Loader | InputError] = {}


def keep_batches(wanted: Iterable[str]) -> None:
    for gone in _batches.keys() - set(wanted):
        del _batches[gone]


def begin_batch(batch: str, name: str, size: int, files: int) -> bool:
    """Whether the batch is within the limits, and so worth reading."""
    from elo_core.readers.files import BROWSER_LIMITS, Loader

    _batches[batch] = Loader(BROWSER_LIMITS, [each for each in _batches.values() if isinstance(each, Loader)])
    return _within_limits(batch, lambda loader: loader.reserve(name, size, files))


def add_file(batch: str, name: str, data: memoryview | None, progress: Callable[[float], object]) -> bool:
    """`data` is None for a file that the browser could not open. False means: stop reading."""
    from elo_core.readers.files import is_clutter

    def add(loader: Loader) -> None:
        loader.progress = progress
        if data is None:
            loader.skip(name, "unreadable")
        else:
            loader.add(name, bytes(data))

    return is_clutter(name) or _within_limits(batch, add)


def _within_limits(batch: str, action: Callable[[Loader], None]) -> bool:
    if not isinstance(loader := _batches[batch], InputError):
        try:
            action(loader)
        except InputError as error:
            _batches[batch] = error
    return not isinstance(_batches[batch], InputError)


def handle(request_json: str) -> str:
    """`want` is absent for the answer, "text" for it as plain text, or the name of a file to export."""
    request = json.loads(request_json)
    with language(request["lang"]):
        files: list[LoadedFile] = []
        for batch in request.get("batches", []):
            if isinstance(loader := _batches[batch], InputError):
                return json.dumps(_refusal([loader]))
            files += loader.files
        today = date.fromisoformat(request["today"])
        return json.dumps(reply(request["tool"], request["fields"], today, files, request.get("want")))


def reply(
    tool: str, fields: Fields, today: date, files: Sequence[LoadedFile] = (), want: str | None = None
) -> dict[str, object]:
    """`errors` name a field by its position in `fields`."""
    form = Form.of(fields, files)
    form.interactive = True
    try:
        report = tools.answer(tool, form, today)
    except InputError:
        return _refusal(form.errors)
    if want == "text":
        return {"text": text.render(report)}
    if want and want in report.files:
        import binascii

        return {"file": binascii.b2a_base64(report.files[want](), newline=False).decode()}
    return {"headline": html.headline(report.headline), "details": html.details(report), "errors": []}


def _refusal(errors: list[InputError]) -> dict[str, object]:
    # A field that is still empty is not a mistake, so it is not marked.
    mistakes = [error for error in errors if error.code != "missing"]
    if not mistakes:
        caption = _("Fill in the empty fields to see the answer.")
    elif mistakes[0].position is None:
        caption = error_text(mistakes[0])
    else:
        caption = _("Check the marked field.")
    return {
        "headline": html.headline(Headline(_("No answer yet"), NO_VALUE, caption=caption)),
        "details": "",
        "errors": [
            {"position": e.position, "message": error_text(e)} for e in mistakes if e.position is not None
        ],
    }
