"""The rules of plain style that a program can check."""

import ast

import pytest
from bootstrap import ROOT

FOLDERS = ["app", "controllers", "views", "models", "tools", "tests/example_game"]
VAGUE_NAMES = {"it", "each"}
MOST_LINES = 400


def names_in(node):
    return {ast.unparse(part) for part in ast.walk(node) if isinstance(part, ast.expr)}


def sets_several_values(node):
    """A swap, and the like, may: its values read what it sets."""
    if len(node.targets) > 1:
        return True
    (target,) = node.targets
    if not isinstance(target, ast.Tuple):
        return False
    if isinstance(node.value, ast.GeneratorExp):
        return True
    is_swap = any(ast.unparse(part) in names_in(node.value) for part in target.elts)
    return isinstance(node.value, ast.Tuple) and not is_swap


def faults_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Assign) and sets_several_values(node):
            yield node.lineno, "several values are assigned at once"
        if isinstance(node, ast.Name) and node.id in VAGUE_NAMES:
            yield node.lineno, f"a variable is called {node.id}"
    if len(source.splitlines()) > MOST_LINES:
        yield MOST_LINES, "the file is too long to have one job"


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_source_is_plain(folder):
    paths = [path for path in (ROOT / folder).rglob("*.py") if not path.name.startswith("test_")]
    assert paths
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in paths
        for line, fault in faults_in(path.read_text("utf-8"))
    ]
    assert faults == []


@pytest.mark.parametrize(
    "source",
    ["a, b = 1, 2", "a = b = 1", "a, b = (f(x) for x in y)", "[it for it in y]", "\n" * 401],
)
def test_a_fault_is_found(source):
    assert list(faults_in(source))


def test_a_pair_and_a_swap_are_plain():
    assert not list(faults_in("x, y = point\na, b = b, a"))
