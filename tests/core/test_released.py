"""What release 0.1.0 stored opens with the answers that it gave."""

import base64
import json
from urllib.parse import parse_qsl

import pytest
from support.project import ROOT
from support.requests import ask, figure, table

SAMPLES = ROOT / "tests/samples/v1"
EXPORTS = ["en.csv", "en.xlsx", "ja.csv", "ja.xlsx"]


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def files_of(record):
    for batch in record["batches"]:
        data, end = base64.b64decode(batch["base64"]), 0
        for path, size in batch["files"]:
            yield path, data[end : (end := end + size)]


@pytest.mark.parametrize("link", sample("links.json"), ids=lambda link: link["tool"])
def test_links(link):
    pairs = parse_qsl(link["link"].partition("#v=1&")[2], keep_blank_values=True)
    assert figure(ask(link["tool"], pairs)) == link["answer"]


@pytest.mark.parametrize("record", sample("backup.json")["records"], ids=lambda record: record["tool"])
def test_saved_work_with_its_files_and_corrections(record):
    expected = sample("backup-expected.json")[record["name"]]
    reply = ask(record["tool"], record["fields"], list(files_of(record)))
    assert figure(reply) == expected["answer"]
    if "table" in expected:
        # A list's last column is the performance, which has moved now that a date with no day has its month.
        title, end = ("Rating list", -1) if record["tool"] == "list" else ("My opening", None)
        rows = table(reply, title)[: len(expected["table"])]  # strategies follow the openings
        assert [row[:end] for row in rows] == [row[:end] for row in expected["table"]]


@pytest.mark.parametrize("system", sample("lists/expected.json"))
@pytest.mark.parametrize("export", EXPORTS)
def test_an_exported_list_continues(elo, system, export):
    roster = SAMPLES / f"lists/{system}-{export}"
    players = elo.json(f"list --system {system} --roster", roster, SAMPLES / "lists/next.csv")["players"]
    assert {p["name"]: [p["old_rating"], p["new_rating"], p["provisional"]] for p in players} == {
        name: pytest.approx(figures, abs=1e-6)
        for name, figures in sample("lists/expected.json")[system].items()
    }


@pytest.mark.parametrize("export", EXPORTS)
def test_exported_openings(elo, export):
    found = {
        pool["site"] or "": {
            g["key"]: [g["wins"], g["draws"], g["losses"], g["running"] if pool["rated"] else None]
            for g in pool["by_opening"]
        }
        for pool in elo.json("openings", SAMPLES / "openings" / export)["pools"]
    }
    assert found == sample("openings/expected.json")
