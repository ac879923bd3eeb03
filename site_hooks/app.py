"""The scripts, styles and Python runtime that the pages load.

They are published in a folder named after their contents, so a page can only ever load the core
that it was built with.
"""

from __future__ import annotations

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

from site_hooks import runtime

PAGE_SCRIPTS = ("calculator.js", "worker.js", "offline.js")
SERVICE_WORKERS = ("sw.js", "sw-preview.js")


class App(NamedTuple):
    url: str
    files: dict[str, bytes]
    service_workers: dict[str, bytes]
    pyodide: runtime.Pyodide

    @classmethod
    def prepare(cls, sources: Path) -> App:
        pyodide = runtime.install_pyodide()
        build = {
            "pyodide": f"../{pyodide.folder}/",
            "lock": pyodide.empty_lock(),
            "wasmSize": (pyodide.path / runtime.WASM).stat().st_size,
        }
        files = runtime.bundles(pyodide, sources, PAGE_SCRIPTS + SERVICE_WORKERS, build)
        service_workers = {name: files.pop(name) for name in SERVICE_WORKERS}
        files["app.css"] = b"\n".join(path.read_bytes() for path in sorted(sources.glob("*.css")))
        files |= runtime.packs(pyodide)
        digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
        return cls(f"app/{digest}", files, service_workers, pyodide)

    def write(self, site: Path) -> None:
        folder = site / self.url
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        pyodide_folder = folder.parent / self.pyodide.folder
        pyodide_folder.mkdir(exist_ok=True)
        for name, published_name in runtime.PYODIDE_FILES.items():
            shutil.copyfile(self.pyodide.path / name, pyodide_folder / published_name)
