"""Every step, note, error and reason has a sentence, and every sentence has a use.

The source is read, so a code must be written out where it is made: as a literal, or a choice between literals.
"""

import ast
from collections import Counter

from support.project import ROOT

from elo_core import systems
from elo_core.model.pairing import Status
from elo_core.present import wording

TREES = {
    path: ast.parse(path.read_text("utf-8"))
    for package in ("elo_core", "site_hooks")
    for path in (ROOT / package).rglob("*.py")
}
# By name: which argument is the code.
CARRIERS = {"Step": 0, "Note": 0, "InputError": 0, "Unsettled": 0, "Source": 0}
CARRIERS |= {"Skipped": 1, "LeftOut": 1, "Edition": 1, "Doubt": 2, "Skipped.of": 1}


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def code_arguments(tree, carriers):
    for call in nodes(tree, ast.Call):
        called = ast.unparse(call.func)
        if (name := called if called in carriers else called.rpartition(".")[2]) in carriers:
            yield name, call.args[carriers[name]]


def helpers():
    """The functions that hand their parameter `code` to a carrier, and the places where they do."""
    found, handed = {}, set()
    for function in (each for tree in TREES.values() for each in nodes(tree, ast.FunctionDef)):
        names = [argument.arg for argument in function.args.args if argument.arg != "self"]
        passed = [node for _, node in code_arguments(function, CARRIERS) if ast.unparse(node) == "code"]
        if "code" in names and passed:
            found[function.name] = names.index("code")
            handed.update(passed)
    return found, handed


def literals(node):
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    if isinstance(node, ast.Attribute) and node.attr in ("code", "document"):
        return []  # made elsewhere
    if ast.unparse(node) == "f'left_out_{self.reason}'":
        return [f"left_out_{status}" for status in Status if status is not Status.PLAYED]
    assert isinstance(node, ast.Constant), f"line {node.lineno}: write out the code {ast.unparse(node)}"
    return [node.value]


def test_codes_and_sentences_match():
    more, handed = helpers()
    used = {
        f"left_out_{code}" if name == "LeftOut" else code
        for tree in TREES.values()
        for name, node in code_arguments(tree, CARRIERS | more)
        if node not in handed
        for code in literals(node)
    }
    tables = [wording.ERRORS, wording.NOTES, wording.REASONS]
    tables += [systems.load(f"{package}.wording:WORDING") for package in systems.SYSTEMS.values()]
    worded = Counter(code for table in tables for code in table)
    assert worded == dict.fromkeys(used, 1)


def test_no_two_classes_have_one_name():
    names = Counter(node.name.lstrip("_") for tree in TREES.values() for node in nodes(tree, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_a_system_is_named_in_few_places_outside_its_package():
    naming = [
        path for path in TREES if "glicko2" not in path.parts and "glicko" in path.read_text("utf-8").lower()
    ]
    assert len(naming) <= 5, naming
