"""The scripts, styles and Python runtime that the pages load.

They are published in a folder named after their contents, so a page can only ever load the core
that it was built with.
"""

from __future__ import annotations

import hashlib
import json
import shutil
from pathlib import Path
from typing import NamedTuple

from site_hooks import runtime

FIRST_MODULES = (
    "calculator.js",
    "answer.js",
    "engine.js",
    "fields.js",
    "link.js",
    "work.js",
    "store.js",
    "idb-keyval.js",
)
"""What a calculator needs for its first answer; pages preload these."""


class App(NamedTuple):
    sources: Path
    url: str
    files: dict[str, bytes]
    pyodide: runtime.Pyodide
    first_modules: tuple[str, ...] = FIRST_MODULES

    @classmethod
    def prepare(cls, sources: Path) -> App:
        pyodide = runtime.install_pyodide()
        files = {path.name: path.read_bytes() for path in sorted(sources.glob("*.js"))}
        files["app.css"] = _joined(sources, "*.css")
        files["idb-keyval.js"] = (pyodide.path.parent / "idb-keyval/dist/index.js").read_bytes()
        files |= runtime.packs(pyodide)
        build = {
            "pyodide": f"../{pyodide.folder}/",
            "lock": pyodide.empty_lock(),
            "wasmSize": (pyodide.path / runtime.WASM).stat().st_size,
        }
        # Written into the worker, because a file of its own would cost a round trip at every start.
        files["worker.js"] = f"const BUILD = {json.dumps(build)};\n".encode() + _joined(
            sources, "worker/*.js"
        )
        digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
        return cls(sources, f"app/{digest}", files, pyodide)

    def write(self, site: Path) -> None:
        folder = site / self.url
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        pyodide_folder = folder.parent / self.pyodide.folder
        pyodide_folder.mkdir(exist_ok=True)
        for name, published_name in runtime.PYODIDE_FILES.items():
            shutil.copyfile(self.pyodide.path / name, pyodide_folder / published_name)


def _joined(sources: Path, pattern: str) -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted(sources.glob(pattern)))
