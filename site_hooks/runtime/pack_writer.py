"""Runs inside Pyodide: writes modules as bytecode.

The browser appends `files.pack` to `start.pack` when files are first used; together they are one zip.
"""

import ast
import importlib.util
import io
import marshal
import sys
import zipfile
import zlib
from pathlib import Path

STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
PACKAGES, PACKER = "/packages", "/packer"
# These import parts of themselves, or read data, only for certain input.
WHOLE_PACKAGES = ("chardet",)
GZIP = 31


def write(first: set[str], everything: set[str]) -> None:
    archive = io.BytesIO()
    first |= {str(path) for path in Path(PACKAGES, "elo_core").rglob("*.mo")}
    write_pack("start", first, archive)
    write_pack("files", (everything | whole_packages()) - first, archive)


def whole_packages() -> set[str]:
    paths = (path for name in WHOLE_PACKAGES for path in Path(PACKAGES, name).rglob("*"))
    return {str(p) for p in paths if p.suffix in (".py", ".bin") and "cli" not in (*p.parts, p.stem)}


def write_pack(name: str, paths: set[str], archive: io.BytesIO) -> None:
    """Uncompressed members, compressed together: smaller than a compressed zip, and quicker to import from."""
    start = len(archive.getvalue())
    with zipfile.ZipFile(STANDARD_LIBRARY) as library, zipfile.ZipFile(archive, "a") as pack:
        pack.start_dir = start  # after the old directory, not over it, so that earlier bytes stay as they are
        for path in sorted(p for p in paths if p.startswith((STANDARD_LIBRARY, PACKAGES, PACKER))):
            member = path.removeprefix(STANDARD_LIBRARY).removeprefix(PACKAGES).removeprefix(PACKER)[1:]
            content = library.read(member) if path.startswith(STANDARD_LIBRARY) else Path(path).read_bytes()
            if member.endswith(".py"):
                member, content = f"{member}c", bytecode(member, content)
            pack.writestr(zipfile.ZipInfo(member), content)
    content = archive.getvalue()[start:]
    # The build gives the start pack Brotli, which Pyodide lacks.
    Path(f"/out/{name}.pack").write_bytes(content if name == "start" else zlib.compress(content, 9, GZIP))


def without_signatures(tree: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one. A library may call those, but the core does not."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide and openpyxl read their own docstrings as they load; everyone else's are dead weight.
    keeps_docstrings = name.startswith(("_pyodide", "openpyxl/descriptors", "openpyxl/compat"))
    tree = without_signatures(ast.parse(source)) if name.startswith("elo_core") else source
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1 if keeps_docstrings else 2)
    unchecked_hash_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return unchecked_hash_header + marshal.dumps(code)
