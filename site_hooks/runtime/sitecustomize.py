"""Every change that this site makes to Pyodide's start-up from inside Python, which runs this first.

The others are in docs/assets/app/patches.js. All rely on the pinned version; the build fails if these break.
"""

import sys

_held: list[object] = []


def _hold_usual_objects() -> None:
    """Pyodide makes a snapshot only if Python holds its usual JavaScript objects, taken in this order."""
    _held.append(__import__("pyodide_js._api", fromlist=["scheduleCallback"]).scheduleCallback)
    _held.append(__import__("pyodide_js").loadedPackages)


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(contents)


def remember_start_up() -> None:
    """For the snapshot. Pyodide evaluates these at every start, which would compile Python's own compiler."""
    base = __import__("_pyodide._base", fromlist=["eval_code"])
    evaluate = base.eval_code
    sources = (
        "{}",
        "import importlib; importlib",
        "import __main__; __main__.__dict__",
        "import builtins; builtins.__dict__",
    )
    known = {source: evaluate(source, {}) for source in sources}

    def recall(source: str, *more: object, **options: object) -> object:
        return known[source] if source in known else evaluate(source, *more, **options)

    vars(base)["eval_code"] = recall


# The event loop and the package installer are never used, and would pull in asyncio, ssl, subprocess
# and shutil: over a third of the first download and of the start-up.
_stand_in("asyncio", get_event_loop=None)
_stand_in("pyodide.webloop", _initialize_event_loop=_hold_usual_objects)
_stand_in(
    "pyodide._package_loader", SITE_PACKAGES=object(), DSO_DIR=object(), init_loaded_packages=lambda: None
)
