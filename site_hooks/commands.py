"""Builds or serves the site, from a checkout or from an installed wheel."""

import logging
import os
from pathlib import Path

from elo_core.model.errors import InputError
from site_hooks import runtime

HERE = Path(__file__).parent
PROJECT = HERE / "project" if (HERE / "project").is_dir() else HERE.parent
_SETTINGS = {"config_file": str(PROJECT / "mkdocs.yml"), "hooks": [str(HERE / "hooks.py")]}


def build(out: Path) -> None:
    # MkDocs empties the folder first, so it must not be one that holds anything else.
    if out.exists() and (not out.is_dir() or (any(out.iterdir()) and not any(out.glob("app/pyodide-*")))):
        raise InputError("folder_not_empty", field="--out", value=out)
    _prepare(logging.WARNING)
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    config = load_config(site_dir=str(out.resolve()), strict=True, **_SETTINGS)  # type: ignore[arg-type]
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


def serve(port: int) -> None:
    _prepare(logging.INFO)
    from mkdocs.commands.serve import serve

    try:
        serve(dev_addr=f"127.0.0.1:{port}", **_SETTINGS)  # type: ignore[arg-type]
    except OSError as error:
        raise InputError("cannot_serve", field="--port", value=port, reason=error.strerror) from error


def _prepare(level: int) -> None:
    runtime.packs(runtime.install_pyodide())  # first, so that a missing Node.js is the only message
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logging.basicConfig(level=level, format="%(message)s")
