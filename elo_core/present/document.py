"""An answer as one page to print or publish. It has no script, and fetches nothing."""

from markupsafe import Markup

from elo_core.present.i18n import current_language
from elo_core.present.markup import tag

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_STYLE = """
body{font:15px/1.5 system-ui,sans-serif;margin:2rem auto;max-width:52rem;padding:0 1rem;color:#1b2220}
h1,h2{color:#14524a}.elo-scroll{overflow-x:auto}table{border-collapse:collapse;width:100%}
th,td{border-bottom:1px solid #d9e0dd;padding:.3rem .5rem;text-align:right;font-variant-numeric:tabular-nums}
.elo-text{text-align:left}small,cite{display:block;color:#55605e;font-size:.8em;font-style:normal}
.elo-up{color:#126b3a}.elo-down{color:#b3261e}a{color:#0b6b5d}summary{cursor:pointer;margin:.5rem 0}
figure{margin:1rem 0;max-width:28rem}svg text{fill:#55605e;font-size:11px}svg line{stroke:#d9e0dd}
polyline{fill:none;stroke:#0b6b5d;stroke-width:2}section:not(:target){display:none}tr{break-inside:avoid}
.elo-axis{display:flex;justify-content:space-between;gap:.5em;font-weight:400}dd{margin:0}dt{font-weight:700}
.elo-bar{display:block;height:6px;margin:3px calc(100% - var(--high)) 3px var(--low);background:#8fc7b9;border-radius:3px}
@media print{body{margin:0;font-size:10pt}a{color:inherit;text-decoration:none}}
"""


def page(title: str, *content: Markup) -> bytes:
    head = tag("head", _HEAD, tag("title", title), tag("style", Markup(_STYLE)))
    body = tag("body", tag("main", tag("h1", title), *content))
    return f"<!doctype html>{tag('html', head, body, lang=current_language())}".encode()
