"""Python runs this first in the browser. It stands in for the parts of Pyodide that the site never uses.

The event loop and the package installer would pull in asyncio, ssl, subprocess and shutil: over a third
of the first download and of the start-up. This relies on the pinned version; the build fails if it breaks.
"""

import sys


def _hold_usual_objects() -> None:
    """Pyodide makes a snapshot only if Python holds its usual JavaScript objects, taken in this order."""
    _held.append(__import__("pyodide_js._api", fromlist=["scheduleCallback"]).scheduleCallback)
    _held.append(__import__("pyodide_js").loadedPackages)


_held: list[object] = []
_STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {"get_event_loop": None},
    "pyodide.webloop": {"_initialize_event_loop": _hold_usual_objects},
    "pyodide._package_loader": {
        "SITE_PACKAGES": object(),
        "DSO_DIR": object(),
        "init_loaded_packages": lambda: None,
    },
}
for _name, _contents in _STAND_INS.items():
    sys.modules[_name] = type(sys)(_name)
    vars(sys.modules[_name]).update(_contents)
