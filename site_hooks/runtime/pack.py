"""Runs inside Pyodide: uses every feature, and notes which modules each pack must hold.

`start.pack` has what the typed calculators need. `files.pack` has the rest.
"""

import sys


def loaded_files() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())} - {__file__}


def main() -> None:
    import exercise  # type: ignore[import-not-found]
    import warm_up  # type: ignore[import-not-found]

    warm_up.run()
    exercise.use_other_calculators()
    first = loaded_files()
    exercise.use_files()
    everything = loaded_files()
    # Last, so that what it imports is not taken for a need of the browser's.
    import pack_writer  # type: ignore[import-not-found]

    pack_writer.write(first, everything)
