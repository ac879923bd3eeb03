"""The browser's one way in: a request as JSON, answered with HTML and messages as JSON."""

from __future__ import annotations

import json
from datetime import date

from elo_core import tools
from elo_core.errors import InputError
from elo_core.present import html, text
from elo_core.present.blocks import Headline
from elo_core.present.i18n import _, language
from elo_core.present.wording import error_text
from elo_core.present.working import NO_VALUE
from elo_core.readers.form import Fields, Form


def handle(request_json: str) -> str:
    request = json.loads(request_json)
    with language(request["lang"]):
        today = date.fromisoformat(request["today"])
        return json.dumps(
            reply(request["tool"], request["fields"], today, as_text=request.get("text", False))
        )


def reply(tool: str, fields: Fields, today: date, *, as_text: bool = False) -> dict[str, object]:
    """`errors` name a field by its position in `fields`."""
    form = Form.of(fields)
    try:
        report = tools.answer(tool, form, today)
    except InputError:
        return _refusal(form.errors)
    if as_text:
        return {"text": text.render(report)}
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
