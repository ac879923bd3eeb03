"""Asking through the browser's entry point, as the worker does."""

import base64
import json
import re
from html import unescape

from elo_core import browser


def ask(tool, fields, files=None, *, lang="en", today="2026-06-01", **more):
    """`files` are (name, content) pairs, or a mapping of them."""
    browser.keep_batches([])
    browser.begin_batch("files", "", 0, 0)
    for name, content in files.items() if isinstance(files, dict) else files or ():
        data = content.encode() if isinstance(content, str) else content
        browser.add_file("files", name, memoryview(data), float)
    pairs = list(fields.items() if isinstance(fields, dict) else fields)
    request = {"tool": tool, "lang": lang, "today": today, "fields": pairs, "batches": ["files"], **more}
    return json.loads(browser.handle(json.dumps(request)))


def exported(tool, fields, files, name):
    return base64.b64decode(ask(tool, fields, files, want=name)["file"])


def figure(reply):
    return unescape(re.search('new-rating">(.*?)<', reply["headline"])[1])


def table(reply, title):
    """The first line of each cell, in the first table with this title."""
    body = re.search(f'aria-label="{title}".*?<tbody>(.*?)</tbody>', reply["details"], re.DOTALL)[1]
    rows = [re.findall("<td.*?</td>", row, re.DOTALL) for row in body.split("</tr>")[:-1]]
    return [[unescape(re.search(">([^<]*)</", cell)[1]) for cell in row] for row in rows]


def controls(reply, prefix):
    """The fields that the answer's menus and buttons set, by their labels."""
    found = re.findall('data-field="([^"]*)"(?: aria-label="([^"]*)")?', reply["details"])
    return {unescape(label or field): unescape(field) for field, label in found if field.startswith(prefix)}
