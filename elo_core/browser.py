"""The browser's way in: a request as JSON, answered with HTML and messages as JSON."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from elo_core import tools
from elo_core.fields.form import Form
from elo_core.fields.question import Context, Unsettled
from elo_core.model.errors import InputError
from elo_core.present import html, text
from elo_core.present.blocks import Headline
from elo_core.present.i18n import _, language
from elo_core.present.links import Pairs
from elo_core.present.wording import sentence
from elo_core.present.working import NO_VALUE

if TYPE_CHECKING:
    from elo_core.formats.loaded import LoadedFile
    from elo_core.formats.loader import Loader

# Files arrive in batches, one for each drop or choice, and stay here between requests.
_batches: dict[str, Loader | InputError] = {}
_memory: dict[str, tuple[object, Any]] = {}


def keep_batches(wanted: Iterable[str]) -> None:
    for gone in _batches.keys() - set(wanted):
        del _batches[gone]


def begin_batch(batch: str, name: str, size: int, files: int) -> bool:
    """Whether the batch is within the limits, and so worth reading."""
    from elo_core.formats.loader import BROWSER_LIMITS, Loader

    _batches[batch] = Loader(BROWSER_LIMITS, [each for each in _batches.values() if isinstance(each, Loader)])
    return _within_limits(batch, lambda loader: loader.reserve(name, size, files))


def add_file(batch: str, name: str, data: memoryview | None, progress: Callable[[float], object]) -> bool:
    """`data` is None for a file that the browser could not open. False means: stop reading."""
    from elo_core.formats.loader import is_clutter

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
                return json.dumps(_refusal([(loader, None)]))
            files += loader.files
        today = date.fromisoformat(request["today"])
        return json.dumps(reply(request["tool"], request["fields"], today, files, request.get("want")))


def reply(
    name: str, pairs: Pairs, today: date, files: Sequence[LoadedFile] = (), want: str | None = None
) -> dict[str, object]:
    """`errors` name a field by its position in `pairs`."""
    tool, form = tools.calculators()[name], Form(pairs)
    context = Context(today, files, form.under("view."), _memory)
    try:
        question = tool.read(form)
        result = question.answer(context)
        report, exports = question.report(result, context), question.exports(result, context)
    except Unsettled as doubts:
        report, exports = doubts.report, {}
    except InputError as first:
        keys = {name: slot.field.key for name, slot in tool.slots().items()}
        in_form = [(e, e.field if e.row or e.event else keys.get(e.field or "")) for e in first.all]
        return _refusal([(error, form.position(error, key or "")) for error, key in in_form])
    if want == "text":
        return {"text": text.render(report)}
    if want and want in exports:
        import binascii

        return {"file": binascii.b2a_base64(exports[want](), newline=False).decode()}
    return {
        "headline": html.headline(report.headline),
        "details": html.details(report, exports),
        "errors": [],
        "fill": report.fill,
    }


def _refusal(errors: list[tuple[InputError, int | None]]) -> dict[str, object]:
    # A field that is still empty is not a mistake, so it is not marked.
    mistakes = [(sentence(error), position) for error, position in errors if error.code != "missing"]
    if not mistakes:
        caption = _("Fill in the empty fields to see the answer.")
    else:
        caption = mistakes[0][0] if mistakes[0][1] is None else _("Check the marked field.")
    return {
        "headline": html.headline(Headline(_("No answer yet"), NO_VALUE, caption=caption)),
        "details": "",
        "errors": [{"position": at, "message": message} for message, at in mistakes if at is not None],
    }
