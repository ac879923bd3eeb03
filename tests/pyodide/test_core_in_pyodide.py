"""The browser's Python is another build, on another platform, so the core's tests run there too."""

import re
import subprocess
import sysconfig
from pathlib import Path

from support.project import ROOT, copy_project, mkdocs_build, replace_in

from site_hooks import runtime


def test_the_cores_tests_pass():
    command = ["node", Path(__file__).with_name("run.mjs"), runtime.install_pyodide().path]
    command += [f"{ROOT}:{sysconfig.get_path('purelib')}", "tests/core", "-q", "-m", "not native"]
    command += [
        "--capture=sys",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
        "--tb=short",
        "--durations=5",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 400


def test_a_module_that_the_packs_would_lack_fails_the_build(tmp_path):
    project = copy_project(tmp_path / "project")
    replace_in(
        project / "elo_core/model/interval.py", "import math\n", "import math\ndef rare():\n    import yaml\n"
    )
    build = mkdocs_build(project, tmp_path / "out")
    assert build.returncode != 0
    assert "No module named 'yaml'" in build.stderr
