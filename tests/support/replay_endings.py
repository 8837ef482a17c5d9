"""Prints the last state of every shipped and stored replay, under any Python.

Call it with the folder that holds attrs, which is pure Python and all that the models need.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parents[2]


def endings():
    states = {}
    for path in sorted([*ROOT.glob("levels/*/*.replay"), *ROOT.glob("tests/fixtures/*/*.replay")]):
        text = path.read_text(encoding="utf-8")
        game = text.split()[1].replace("-", "_")
        formats = import_module(f"funfair.models.{game}.formats").FORMATS
        (replays,) = (file_format for file_format in formats if file_format.role == "replay")
        states[path.relative_to(ROOT).as_posix()] = replays.read(text).value.play().report()
    return states


if __name__ == "__main__":
    sys.path.append(sys.argv[1])
    sys.modules["funfair"] = ModuleType("funfair")
    sys.modules["funfair"].__path__ = [str(ROOT)]
    print(json.dumps(endings()))
