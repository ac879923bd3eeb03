"""What the commands that read and write files add to their questions."""

import argparse
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from elo_core.fields.question import Context, Question
from elo_core.formats.sources import load, paths_in
from elo_core.model.errors import InputError
from elo_core.present.i18n import _


def configure(question: type[Question[Any]], parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help=_("files, folders or ZIP files; - for standard input")
    )
    if kinds := question.writes:
        parser.add_argument(
            "--out", metavar="FILE", type=Path, help=_("also write a file: {kinds}", kinds=kinds)
        )


def run(question: Question[Any], options: argparse.Namespace, show: Callable[..., None]) -> None:
    context = Context(date.today(), load(options.paths, _progress))
    result = question.answer(context)
    if out := getattr(options, "out", None):
        inputs = [*options.paths, *filter(None, [getattr(options, "roster", None)])]
        _write(question.exports(result, context), out, inputs)
    show(question, result, context, options.json)


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and total > 200 and (done % 100 == 0 or done == total):
        print("\r\x1b[K" + (f"{done} / {total}" if done < total else ""), end="", file=sys.stderr, flush=True)


def _write(exports: Mapping[str, Callable[[], bytes]], out: Path, inputs: list[str]) -> None:
    makers = {Path(name).suffix: make for name, make in exports.items()}
    if not makers:
        raise InputError("nothing_to_write", field="--out")
    if out.suffix.lower() not in makers:
        raise InputError("not_a_choice", field="--out", value=out.suffix or out, choices=", ".join(makers))
    if out.exists() and any(path.exists() and out.samefile(path) for path in paths_in(inputs)):
        raise InputError("would_overwrite", field="--out", value=out)
    content, target = makers[out.suffix.lower()](), out.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:  # written aside and renamed, so that a failure leaves what was there before
        draft.write_bytes(content)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise InputError("cannot_write", field="--out", value=out, reason=error.strerror) from error
    finally:
        with suppress(OSError):
            draft.unlink()
