"""Runs inside Pyodide: uses every feature, and notes which modules each pack must hold.

`start.pack` has what the typed calculators need. `files.pack` has the rest. Whatever the core imports
anywhere is imported here too, so a module that cannot be packed fails the build and not a request.
"""

import json
import sys

ENTRY = "elo_core.browser"
"""It imports the file readers late, once their pack has arrived."""


def loaded_files() -> set[str]:
    """A frozen module names a file too, but is part of the interpreter."""
    specs = [(module, getattr(module, "__spec__", None)) for module in list(sys.modules.values())]
    from_files = (module for module, spec in specs if not (spec and spec.origin == "frozen"))
    return {getattr(module, "__file__", None) or "" for module in from_files} - {__file__}


def follow(late_imports: dict[str, list[str]], but: str = "") -> None:
    """Runs the imports that the loaded modules have inside their functions."""
    followed = {but}
    while modules := (late_imports.keys() & sys.modules.keys()) - followed:
        followed |= modules
        for module in modules:
            exec("\n".join(late_imports[module]), {})


def main(late_imports_json: str) -> None:
    import exercise  # type: ignore[import-not-found]
    import warm_up  # type: ignore[import-not-found]

    late_imports = json.loads(late_imports_json)
    warm_up.run()
    exercise.use_other_calculators()
    follow(late_imports, but=ENTRY)
    first = loaded_files()
    exercise.use_files()
    for module in late_imports:
        __import__(module)
    follow(late_imports)
    everything = loaded_files()
    # Last, so that what it imports is not taken for a need of the browser's.
    import pack_writer  # type: ignore[import-not-found]

    pack_writer.write(first, everything)
