import json
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from elo_core.cli import main

IN_PYODIDE = sys.platform == "emscripten"
pytest_plugins = [] if IN_PYODIDE else ["support.site_fixtures"]
examples = 10 if IN_PYODIDE else 100
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=examples,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(scope="session")
def corpus():
    """Published calculations and real game files, which are kept outside the repository."""
    if "ELO_CORPUS" not in os.environ:
        pytest.skip("ELO_CORPUS is not set")
    return Path(os.environ["ELO_CORPUS"])


class Command:
    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line, *paths):
        status = main([*line.split(), *map(str, paths)])
        return status, *self._capsys.readouterr()

    def text(self, line, *paths):
        status, out, err = self.run(line, *paths)
        assert (status, err) == (0, "")
        return out

    def json(self, line, *paths):
        return json.loads(self.text(line, *paths, "--json"))

    def error(self, line, *paths):
        status, out, err = self.run(line, *paths)
        assert (status, out) == (2, "")
        return err


@pytest.fixture
def elo(capsys):
    return Command(capsys)
