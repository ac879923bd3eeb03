"""The licence texts of the third-party code that the site ships, found from what went into its files."""

import re
import sysconfig
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from site_hooks import runtime

URL = "third-party-notices.txt"
_PYODIDE = (
    "Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Source: https://github.com/pyodide/pyodide\n"
)


def text(bundled: str) -> str:
    """`bundled` is the bundler's account of its inputs. The theme's script has one in its source map."""
    modules = runtime.install_pyodide().path.parent
    theme = Path(str(files("material")), "templates/assets/javascripts")
    accounts = [bundled, *(path.read_text("utf-8") for path in theme.glob("bundle.*.map"))]
    scripts = {
        name for account in accounts for name in re.findall(r'"[^"\n]{0,200}node_modules/([\w.-]+)/', account)
    }
    found = [("Python", path) for path in Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt")]
    for name in (*runtime.LIBRARIES.values(), "mkdocs-material"):
        own = distribution(name).files or ()
        found += [(name, Path(file.locate())) for file in own if file.name.startswith("LICEN")]
    for name in sorted(scripts - {"pyodide"}):
        if not (paths := sorted((modules / name).glob("LICEN*"))):
            raise SystemExit(
                f"The site ships {name}, but has no licence text for it. Add it to package.json."
            )
        found += [(name, path) for path in paths]
    texts = [("pyodide", _PYODIDE), *((name, path.read_text("utf-8")) for name, path in found)]
    return "\n\n".join(f"===== {name} =====\n\n{licence}" for name, licence in texts)
