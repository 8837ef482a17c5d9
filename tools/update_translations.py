"""Bring each language's file into line with the texts that Funfair has now, or begin a new one.

New texts are added empty, and those that have gone are dropped. To begin German:

    python tools/update_translations.py de
"""

import argparse
import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.header import Header
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.translating import ANIMATION, translated
from funfair.models.crab import generator as crab_generator
from funfair.models.crab.layouts import LAYOUTS
from funfair.models.crab.level import CrabLevel
from funfair.models.gravity.generator.generator import PLACES
from funfair.models.gravity.generator.ideas import DEADLY, GENTLE
from funfair.models.gravity.level import GravityLevel
from funfair.models.i18n.catalogs import CatalogError, has_wrong_fields, read_entries
from funfair.models.i18n.file_words import PROPERTY, english_label
from funfair.models.i18n.level_words import LEVEL, NOUN, sentences
from funfair.models.noisettes.catalogue import TIERS, random_puzzle
from funfair.models.storage.shipped import title_of
from funfair.models.text.fields import Block, keys_of
from funfair.models.text.lines import scan
from funfair.models.text.values import OneOf

ROOT = Path(__file__).resolve().parent.parent
CATALOGS = ROOT / "resources" / "translations"
LAYERS = ("app", "controllers", "views", "models")
NEW_HEADER = {
    "Project-Id-Version": "Funfair",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


class Text(NamedTuple):
    """Something to translate."""

    english: str
    context: str = ""
    plural: str = ""


Found = Iterator[tuple[Text, str]]
"""Texts, each with where it comes from."""


def texts_in_code() -> Found:
    """Yield the literal strings that are given to `tr`, `tr_n` and `translatable`."""
    for path in (path for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
        for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
            name = getattr(call.func, "id", "")
            place = path.relative_to(ROOT).as_posix()
            if not isinstance(call.args[0], ast.Constant):
                continue
            if name in ("tr", "translatable"):
                yield Text(*map(ast.literal_eval, call.args)), place
            elif name == "tr_n":
                yield Text(call.args[0].value, plural=ast.literal_eval(call.args[1])), place


def texts_in_blocks() -> Found:
    """Yield what the editors say of each block and key, and the level editor's labels."""
    in_levels = [it for kind in (GravityLevel, CrabLevel) for it in (kind, *kind.ITEM_TYPES)]
    block: type[Block]
    for block in (Header, *ELEMENTS, *EFFECTS, *in_levels):
        keys = keys_of(block)
        place = f"the block {block.word()}"
        yield from ((Text(it), place) for it in (block.summary(), *(key.help for key in keys)))
        if block in in_levels:
            labels = [english_label(it) for it in (block.word(), *(key.name for key in keys))]
            labels += [it for key in keys if isinstance(key.kind, OneOf) for it in key.kind.options]
            yield from ((Text(label, PROPERTY), place) for label in labels)


def texts_in_levels() -> Found:
    """Yield the shipped levels' names and hints, and the parts of those of the made ones."""
    for game in ("crab", "gravity", "noisettes"):
        for path in sorted((ROOT / "levels" / game).rglob("*.txt")):
            lines = scan(path.read_text(encoding="utf-8"))
            words = (line.free_text for line in lines if line.name in ("name", "hint"))
            yield from ((Text(it, LEVEL), f"the levels of {game}") for it in words)
    ideas = (*GENTLE, *DEADLY, *crab_generator.IDEAS)
    parts = [
        *(f"{idea.adjective} {{}}" for idea in ideas),
        *(random_puzzle(tier, 0).name for tier in TIERS),
        *(sentence for idea in ideas for sentence in sentences(idea.hint)),
    ]
    nouns = [
        *(idea.noun for idea in (*GENTLE, *DEADLY)),
        *PLACES,
        *(name for layout in LAYOUTS for name in layout.names),
        *(tier.name for tier in TIERS),
    ]
    yield from ((Text(it, LEVEL), "the made levels") for it in parts)
    yield from ((Text(it, NOUN), "the made levels") for it in nouns)


def texts_in_animations() -> Found:
    """Yield the story's captions, and the titles, comments and words of examples and lessons."""
    for folder in ("story", "lessons", "animation"):
        for path in sorted((ROOT / "levels" / folder).glob("*.txt")):
            found: list[str] = []

            def note(text: str, found: list[str] = found) -> str:
                found.append(text)
                return text

            if folder != "story":
                title_of(path.name, note)
            translated(path.read_text(encoding="utf-8"), note, comments=folder != "story")
            yield from ((Text(it, ANIMATION), f"levels/{folder}/{path.name}") for it in found)


def all_texts() -> dict[Text, str]:
    """Return everything to translate, with the first place that each comes from."""
    texts: dict[Text, str] = {}
    for source in (texts_in_code, texts_in_blocks, texts_in_levels, texts_in_animations):
        for text, place in source():
            texts.setdefault(text, place)
    return texts


def text_of(entry: polib.POEntry) -> Text:
    """Return what an entry translates."""
    return Text(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


def update(path: Path) -> polib.POFile:
    """Rewrite a language's file, or write a new one, and return it."""
    old = read_entries(path) if path.exists() else polib.POFile()
    known = {text_of(entry): entry for entry in old}
    catalog = polib.POFile(wrapwidth=100)
    catalog.header = old.header
    catalog.metadata = old.metadata or {**NEW_HEADER, "Language": path.stem}
    for text, place in all_texts().items():
        entry = known.get(text) or polib.POEntry(
            msgid=text.english,
            msgctxt=text.context or None,
            msgid_plural=text.plural,
            msgstr_plural={0: "", 1: ""} if text.plural else {},
        )
        entry.comment = place
        catalog.append(entry)
    catalog.save(str(path), newline="\n")
    return catalog


def main() -> None:
    """Update every language, and any new ones that are named."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="CODE", help="such as de or pt_BR")
    new = (CATALOGS / f"{code}.po" for code in parser.parse_args().languages)
    for path in sorted({*CATALOGS.glob("*.po"), *new}):
        try:
            catalog = update(path)
        except CatalogError as error:
            sys.exit(str(error))
        left = len(catalog) - len(catalog.translated_entries())
        print(f"{path.relative_to(ROOT)}: {len(catalog)} texts, of which {left} to translate")
        for entry in filter(has_wrong_fields, read_entries(path)):
            print(f"{path.name}:{entry.linenum}: its fields are not those of {entry.msgid!r}")


if __name__ == "__main__":
    main()
