"""Writes the key tables of `docs/formats.md` from the declarations: `python tools/docs_tables.py`.

The text between `<!-- keys funfair.models.animation.header.Header -->` and `<!-- end -->`
becomes that block's table. A tuple of blocks gives a heading, a summary and a table for each.
Blocks named after `without` have had their tables already, so their keys are left out.
"""

import pkgutil
import re
from pathlib import Path

from funfair.models.text.fields import Block, Key, keys_of
from funfair.models.text.reference import default_of, own_keys

PAGE = Path(__file__).resolve().parent.parent / "docs" / "formats.md"

_TABLES = re.compile(
    r"^(?P<marker><!-- keys (?P<name>[\w.]+)(?: without (?P<without>[\w. ]+))? -->)\n"
    r".*?^<!-- end -->$",
    re.MULTILINE | re.DOTALL,
)


def with_tables(markdown: str) -> str:
    """Return a page with every table up to date. A marker that names nothing raises."""
    return _TABLES.sub(_rewritten, markdown)


def _rewritten(match: re.Match[str]) -> str:
    """Return a pair of markers with up-to-date tables between them."""
    tables = _tables(match["name"], match["without"])
    return f"{match['marker']}\n\n{tables}\n\n<!-- end -->"


def _tables(name: str, without: str | None) -> str:
    named = pkgutil.resolve_name(name)
    bases = [pkgutil.resolve_name(base) for base in (without or "").split()]
    if not isinstance(named, tuple):
        return _table(named, _keys_without(named, bases))
    return "\n\n".join(_section(block, _keys_without(block, bases)) for block in named)


def _keys_without(block: type[Block], bases: list[type[Block]]) -> tuple[Key, ...]:
    keys = keys_of(block)
    for base in bases:
        keys = tuple(key for key in keys if key in own_keys(block, base))
    return keys


def _section(block: type[Block], keys: tuple[Key, ...]) -> str:
    aliases = f" Also written {_code_list(block.ALIASES)}." if block.ALIASES else ""
    heading = f"#### {block.word()}\n\n{block.summary()}{aliases}"
    return f"{heading}\n\n{_table(block, keys)}" if keys else heading


def _table(block: type[Block], keys: tuple[Key, ...]) -> str:
    rows = [("Key", "Default", "Meaning", "Also written"), ("---",) * 4]
    for key in keys:
        meaning = key.help.replace("|", r"\|")
        rows.append((f"`{key.name}`", _default(block, key), meaning, _code_list(key.aliases)))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _default(block: type[Block], key: Key) -> str:
    text = default_of(block, key)
    return f"`{text}`" if text and not key.required else text


def _code_list(words: tuple[str, ...]) -> str:
    return ", ".join(f"`{word}`" for word in words)


if __name__ == "__main__":
    PAGE.write_text(with_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
