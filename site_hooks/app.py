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

FIRST_MODULES = ("calculator.js", "answer.js", "engine.js", "fields.js", "link.js")
"""What a calculator needs for its first answer; pages preload these."""


class App(NamedTuple):
    url: str
    files: dict[str, bytes]
    pyodide: runtime.Pyodide
    first_modules: tuple[str, ...] = FIRST_MODULES

    @classmethod
    def prepare(cls, sources: Path) -> App:
        pyodide = runtime.install_pyodide()
        files = {path.name: path.read_bytes() for path in sorted(sources.glob("*.js"))}
        files["app.css"] = b"\n".join(path.read_bytes() for path in sorted(sources.glob("*.css")))
        files |= runtime.packs(pyodide)
        build = {
            "pyodide": f"../{pyodide.folder}/",
            "lock": pyodide.empty_lock(),
            "wasmSize": (pyodide.path / runtime.WASM).stat().st_size,
        }
        # Written into the worker, because a file of its own would cost a round trip at every start.
        files["worker.js"] = f"const BUILD = {json.dumps(build)};\n".encode() + files["worker.js"]
        digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
        return cls(f"app/{digest}", files, pyodide)

    def write(self, site: Path) -> None:
        folder = site / self.url
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        pyodide_folder = folder.parent / self.pyodide.folder
        pyodide_folder.mkdir(exist_ok=True)
        for name, published_name in runtime.PYODIDE_FILES.items():
            shutil.copyfile(self.pyodide.path / name, pyodide_folder / published_name)
