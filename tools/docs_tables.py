"""A mkdocs hook that writes the manual's key tables from the declarations.

A line such as `<!-- keys funfair.models.animation.shapes.Circle -->` becomes that block's table.
A tuple of blocks gives a heading, a summary and a table for each.
"""

import pkgutil
import re

from funfair.models.text.fields import Block, Key, keys_of

_MARKER = re.compile(r"^<!-- keys ([\w.]+) -->$", re.MULTILINE)


def on_page_markdown(markdown: str, **_: object) -> str:
    """Replace every marker on a page. One that names nothing fails the build."""
    return _MARKER.sub(lambda marker: _tables(marker[1]), markdown)


def _tables(name: str) -> str:
    named = pkgutil.resolve_name(name)
    return "\n\n".join(map(_section, named)) if isinstance(named, tuple) else _table(named)


def _section(block: type[Block]) -> str:
    aliases = f" Also written {_code_list(block.ALIASES)}." if block.ALIASES else ""
    return f"#### {block.word()}\n\n{block.summary()}{aliases}\n\n{_table(block)}"


def _table(block: type[Block]) -> str:
    rows = [("Key", "Default", "Meaning", "Also written"), ("---",) * 4]
    rows += [
        (f"`{key.name}`", _default(key), key.help.replace("|", r"\|"), _code_list(key.aliases))
        for key in keys_of(block)
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _default(key: Key) -> str:
    if key.required:
        return "required"
    return "" if key.default in (None, "") else f"`{key.kind.format(key.default)}`"


def _code_list(words: tuple[str, ...]) -> str:
    return ", ".join(f"`{word}`" for word in words)
