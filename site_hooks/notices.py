"""The licence texts of the third-party code that the site ships, taken from the packages themselves."""

import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from site_hooks import runtime

URL = "third-party-notices.txt"
_SCRIPTS = ("idb-keyval", "morphdom", "workbox-core")


def text() -> str:
    modules = runtime.install_pyodide().path.parent
    found = [("Python", path) for path in Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt")]
    for name in (*runtime.LIBRARIES, "mkdocs-material"):
        files = distribution(packages_distributions().get(name, [name])[0]).files or ()
        found += [(name, Path(file.locate())) for file in files if file.name.startswith("LICEN")]
    found += [(name, path) for name in _SCRIPTS for path in (modules / name).glob("LICEN*")]
    return "\n\n".join(f"===== {name} =====\n\n{path.read_text('utf-8')}" for name, path in found)
