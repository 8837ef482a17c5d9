"""A public method has a docstring, unless it overrides one whose contract is written above it."""

import ast
import inspect
import pkgutil
import sys
from importlib import import_module

import pytest

PROGRAMS = ("__main__",)  # importing one would start it


def undocumented(module):
    for owner in ast.parse(inspect.getsource(module)).body:
        if isinstance(owner, ast.ClassDef) and not owner.name.startswith("_"):
            bases = getattr(module, owner.name).__mro__[1:]
            for method in owner.body:
                is_public = isinstance(method, ast.FunctionDef) and not method.name.startswith("_")
                is_new = is_public and not any(hasattr(base, method.name) for base in bases)
                if is_new and not ast.get_docstring(method):
                    yield f"{module.__name__}.{owner.name}.{method.name}"


@pytest.mark.parametrize("layer", ["app", "controllers", "views", "models"])
def test_every_new_public_method_is_documented(layer):
    package = import_module(f"funfair.{layer}")
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    foreign = () if sys.platform == "win32" else (".desktop.windows",)
    modules = [import_module(it.name) for it in found if not it.name.endswith(PROGRAMS + foreign)]
    assert len(modules) > 10
    assert [name for module in modules for name in undocumented(module)] == []
