"""The scripts, styles and Python runtime that the pages load.

They are published in a folder named after their contents, so a page can only ever load the core
that it was built with.
"""

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

from site_hooks import runtime

PAGE_SCRIPTS = ("calculator.js", "worker.js", "offline.js", "search.js")
SERVICE_WORKERS = ("sw.js", "sw-preview.js")


class App(NamedTuple):
    url: str
    files: dict[str, bytes]
    service_workers: dict[str, bytes]
    pyodide: runtime.Pyodide
    wasm: bytes
    bundled: str

    @classmethod
    def prepare(cls, sources: Path, *, preview: bool) -> App:
        pyodide = runtime.install_pyodide()
        wasm = runtime.compressed((pyodide.path / runtime.WASM).read_bytes(), quickly=preview)
        build = {
            "pyodide": f"../{pyodide.folder}/",
            "lock": pyodide.empty_lock(),
            "exports": " ".join(pyodide.used_exports()),
            "wasmSize": len(wasm),
        }
        files = runtime.bundles(pyodide, sources, PAGE_SCRIPTS + SERVICE_WORKERS, build)
        service_workers = {name: files.pop(name) for name in SERVICE_WORKERS}
        files["app.css"] = b"\n".join(path.read_bytes() for path in sorted(sources.glob("*.css")))
        bundled = files.pop(runtime.ACCOUNT).decode()
        files |= runtime.packs(pyodide)
        files["start.pack"] = runtime.compressed(files["start.pack"], quickly=preview)
        files["brotli.wasm"] = (
            pyodide.path.parent / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"
        ).read_bytes()
        digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
        return cls(f"app/{digest}", files, service_workers, pyodide, wasm, bundled)

    def write(self, site: Path) -> None:
        folder = site / self.url
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        pyodide_folder = folder.parent / self.pyodide.folder
        pyodide_folder.mkdir(exist_ok=True)
        (pyodide_folder / "python.pack").write_bytes(self.wasm)
        # Some servers give .mjs a type that browsers refuse to run.
        shutil.copyfile(self.pyodide.path / "pyodide.asm.mjs", pyodide_folder / "pyodide.asm.js")
