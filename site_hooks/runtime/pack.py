"""Runs inside Pyodide: uses every feature, then packs the modules that were loaded, as bytecode."""

import sys

STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
PACKAGES = "/packages"


def main() -> None:
    from exercise import use_calculators  # type: ignore[import-not-found]

    use_calculators()
    files = loaded_files() | package_files("elo_core", skip="cli")
    write_pack("start", files)


def loaded_files() -> set[str]:
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path for path in paths if path.startswith((STANDARD_LIBRARY, PACKAGES))}


def package_files(name: str, skip: str) -> set[str]:
    from pathlib import Path

    paths = Path(PACKAGES, name).rglob("*")
    return {str(path) for path in paths if path.suffix in (".py", ".mo") and skip not in path.parts}


def write_pack(name: str, paths: set[str]) -> None:
    """An uncompressed zip, gzipped whole: smaller than a compressed zip, and quicker to import from."""
    import gzip
    import io
    import zipfile
    from pathlib import Path

    archive = io.BytesIO()
    with zipfile.ZipFile(STANDARD_LIBRARY) as library, zipfile.ZipFile(archive, "w") as pack:
        for path in sorted(paths):
            member = path.removeprefix(f"{STANDARD_LIBRARY}/").removeprefix(f"{PACKAGES}/")
            content = library.read(member) if path.startswith(STANDARD_LIBRARY) else Path(path).read_bytes()
            if member.endswith(".py"):
                member, content = f"{member}c", bytecode(member, content)
            pack.writestr(zipfile.ZipInfo(member), content)
    Path(f"/out/{name}.pack").write_bytes(gzip.compress(archive.getvalue(), mtime=0))


def bytecode(name: str, source: bytes) -> bytes:
    import importlib.util
    import marshal

    # Pyodide reads its own docstrings as it starts; everyone else's are dead weight.
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if name.startswith("_pyodide") else 2)
    unchecked_hash_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return unchecked_hash_header + marshal.dumps(code)
