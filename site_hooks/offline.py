"""What makes the built site work offline and install: the service worker and the manifests."""

import base64
import hashlib
import json
import re
from pathlib import Path

from elo_core.present.i18n import LANGUAGES, _, language
from site_hooks.app import App
from site_hooks.links import from_page, language_root

SERVICE_WORKER = "sw.js"
MANIFEST = "manifest.webmanifest"
COLOUR = "#14524a"
_NEVER_USED = re.compile(r"(.*/)?sitemap\.xml.*|404\.html|sw\.js|assets/images/.*|assets/screenshot.*")


def write_manifests(site: Path) -> None:
    for code in LANGUAGES:
        root = language_root(code)
        icons = [
            {
                "src": from_page(root, f"assets/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ]
        with language(code):
            names = {"name": _("Rating Calculator"), "short_name": _("Ratings"), "lang": code}
        look = {"display": "standalone", "theme_color": COLOUR, "background_color": COLOUR, "icons": icons}
        manifest = {**names, "start_url": "./", "scope": from_page(root, "./"), **look}
        (site / root / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")


def write_service_worker(site: Path, app: App, *, preview: bool) -> None:
    """Call it last: it lists every file of the release."""
    if preview:
        script = app.service_workers["sw-preview.js"]
    else:
        release = f"self.APP = {json.dumps(app.url)}; self.FILES = {json.dumps(_files(site))};\n"
        script = release.encode() + app.service_workers["sw.js"]
    (site / SERVICE_WORKER).write_bytes(script)


def _files(site: Path) -> list[dict[str, str | None]]:
    files = []
    for path in sorted(site.rglob("*")):
        url = path.relative_to(site).as_posix()
        if path.is_file() and not _NEVER_USED.fullmatch(url):
            digest = hashlib.sha256(path.read_bytes())
            files.append(
                {
                    # Hosts redirect index.html to its folder, but never the other way.
                    "url": "./" + url.removesuffix("index.html"),
                    # Without a revision the browser's own cache is used, which is safe for a versioned address.
                    "revision": None if url.startswith("app/") else digest.hexdigest()[:16],
                    "integrity": f"sha256-{base64.b64encode(digest.digest()).decode()}",
                }
            )
    return files
