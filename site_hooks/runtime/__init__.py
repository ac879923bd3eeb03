"""What needs Node.js: fetching Pyodide, bundling the scripts, packing Python modules as bytecode, and compressing.

All are kept in the user's cache folder, under a hash of what they were made from.
"""

import ast
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from elo_core.model.errors import InputError

HERE = Path(__file__).parent
WASM = "pyodide.asm.wasm"
ACCOUNT = "inputs.json"
"""What the bundler put into the scripts."""
LIBRARIES = {"bs4": "beautifulsoup4"} | {
    name: name
    for name in ("markupsafe", "chardet", "openpyxl", "et_xmlfile", "soupsieve", "typing_extensions")
}
"""Those that the browser has: the name to import, and the name to install."""
NOT_IN_BROWSER = ("api", "cli", "__main__")
KEPT_BUILDS = 8


class Pyodide(NamedTuple):
    path: Path
    version: str

    @property
    def folder(self) -> str:
        return f"pyodide-{self.version}"

    def empty_lock(self) -> dict[str, object]:
        """Pyodide's package index without the packages, none of which the site has."""
        return {"info": json.loads((self.path / "pyodide-lock.json").read_bytes())["info"], "packages": {}}

    def used_exports(self) -> list[str]:
        """Those that its scripts do more with than declare and copy. The rest serve compiled packages."""
        scripts = "".join(
            (self.path / name).read_text("utf-8") for name in ("pyodide.asm.mjs", "pyodide.mjs")
        )
        mentions = Counter(re.findall(r"\w+", scripts))
        copied = re.findall(r'\b_(\w+)=Module\["_\1"\]=wasmExports\["\1"\];', scripts)
        unused = {name for name in copied if (mentions[name], mentions[f"_{name}"]) == (1, 3)}
        return sorted(set(re.findall(r'wasmExports\["(\w+)"\]', scripts)) - unused)


def install_pyodide() -> Pyodide:
    manifests = [HERE / "package.json", HERE / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    path = _cached("npm", manifests, install) / "node_modules" / "pyodide"
    return Pyodide(path, json.loads((path / "package.json").read_bytes())["version"])


def packs(pyodide: Pyodide) -> dict[str, bytes]:
    """Bytecode must come from Pyodide's own Python, so `pack.py` runs inside it, under Node.js."""
    packages = [_package_folder(name) for name in ("elo_core", *LIBRARIES)]
    sources = [
        path
        for folder in (*packages, HERE)
        for path in [folder, *sorted(folder.rglob("*"))]
        if path.is_file() and "__pycache__" not in path.parts
    ]

    def pack(folder: Path) -> None:
        _run(
            "node",
            HERE / "pack.mjs",
            pyodide.path,
            folder,
            json.dumps(_late_imports(packages[0])),
            *packages,
            cwd=folder,
        )

    return _contents(_cached("packs", sources, pack))


def compressed(content: bytes, *, quickly: bool) -> bytes:
    """With Brotli. At its best it takes half a minute for the runtime, which a preview need not wait for."""
    quality = "4" if quickly else "11"

    def compress(folder: Path) -> None:
        (folder / "part").write_bytes(content)
        _run("node", HERE / "brotli.mjs", quality, "part", "part", cwd=folder)

    return _contents(_cached(f"brotli-{quality}", [], compress, content))["part"]


def _late_imports(core: Path) -> dict[str, list[str]]:
    """For each module that the browser has, the import statements inside its functions."""
    found = {}
    for path in sorted(core.rglob("*.py")):
        parts = path.relative_to(core.parent).with_suffix("").parts
        functions = [
            node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)
        ]
        if parts[1] not in NOT_IN_BROWSER:
            found[".".join(parts).removesuffix(".__init__")] = [
                ast.unparse(node)
                for each in functions
                for node in ast.walk(each)
                if isinstance(node, ast.Import | ast.ImportFrom)
            ]
    return found


def bundles(pyodide: Pyodide, sources: Path, entries: Sequence[str], build: object) -> dict[str, bytes]:
    """Each entry as one file, since every request delays the first answer. Scripts see `build` as BUILD."""
    modules = pyodide.path.parent

    def bundle(folder: Path) -> None:
        options = [
            "--bundle",
            "--minify",
            "--format=esm",
            "--charset=utf8",
            "--external:node:*",
            "--external:ws",
        ]
        options += [
            f"--outdir={folder}",
            f"--define:BUILD={json.dumps(build)}",
            f"--metafile={folder / ACCOUNT}",
        ]
        _run("node", modules / "esbuild/bin/esbuild", *entries, *options, cwd=sources, NODE_PATH=str(modules))

    inputs = [*sorted(sources.glob("*.js")), HERE / "package-lock.json", Path(__file__)]
    return _contents(_cached("scripts", inputs, bundle, json.dumps(build).encode()))


def _contents(folder: Path) -> dict[str, bytes]:
    for old in sorted(folder.parent.iterdir(), key=os.path.getmtime)[:-KEPT_BUILDS]:
        shutil.rmtree(old, ignore_errors=True)
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec
    assert spec.origin
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _cached(kind: str, sources: list[Path], make: Callable[[Path], None], more: bytes = b"") -> Path:
    digest = hashlib.sha256(more)
    for path in sources:
        digest.update(path.name.encode() + path.read_bytes())
    folder = user_cache_path("elo-core") / kind / digest.hexdigest()[:16]
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Made aside and renamed, so that an interrupted or parallel build never finds half of it.
        with tempfile.TemporaryDirectory(dir=folder.parent.parent) as scratch:
            draft = Path(scratch, kind)
            draft.mkdir()
            make(draft)
            if not folder.exists():
                draft.rename(folder)
    os.utime(folder)
    return folder


def _run(program: str, *arguments: str | Path, cwd: Path, **environment: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise InputError("node_missing")
    done = subprocess.run(
        [path, *arguments],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise SystemExit(f"{program} failed:\n{done.stderr[-2000:]}")
