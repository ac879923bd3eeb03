"""Runs in the browser just before the snapshot is taken, to leave a restored start as little to do as possible."""

import gc
from typing import Any

import exercise  # type: ignore[import-not-found]
from _pyodide import _base  # type: ignore[import-not-found]

# Pyodide evaluates these at every start. With their values known, the browser need not compile
# Python's own compiler, which is most of what is left.
_START_UP = (
    "{}",
    "import importlib; importlib",
    "import __main__; __main__.__dict__",
    "import builtins; builtins.__dict__",
)


def run() -> None:
    exercise.use_calculators()
    evaluate = _base.eval_code
    known = {source: evaluate(source, {}) for source in _START_UP}

    def recall(source: str, *more: Any, **options: Any) -> Any:
        return known[source] if source in known else evaluate(source, *more, **options)

    _base.eval_code = recall
    gc.collect()
    gc.freeze()
