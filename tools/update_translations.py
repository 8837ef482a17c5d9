"""Update each language's file to the texts that Funfair has now, or begin a new language.

New texts are added empty, and those that have gone are dropped. To begin German:

    python tools/update_translations.py de
"""

import argparse
import ast
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.header import Header
from funfair.models.animation.properties.labels import STUDIO_PROPERTY, english_studio_label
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
    """A text to translate."""

    english: str
    context: str = ""
    plural: str = ""


Found = Iterator[tuple[Text, str]]
"""Texts, each with where it comes from."""


def texts_in_code() -> Found:
    """Yield the literal strings that are given to `tr`, `tr_n` and `translatable`."""
    for layer in LAYERS:
        for path in sorted((ROOT / layer).rglob("*.py")):
            place = path.relative_to(ROOT).as_posix()
            for text in _texts_in_module(path):
                yield text, place


def _texts_in_module(path: Path) -> Iterator[Text]:
    tree = ast.parse(path.read_text(encoding="utf-8"))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not isinstance(call.func, ast.Name) or not isinstance(call.args[0], ast.Constant):
            continue
        if call.func.id in ("tr", "translatable"):
            arguments = [ast.literal_eval(argument) for argument in call.args]
            yield Text(*arguments)
        elif call.func.id == "tr_n":
            yield Text(call.args[0].value, plural=ast.literal_eval(call.args[1]))


def texts_in_blocks() -> Found:
    """Yield the editors' help for each block and key, and the property panels' labels."""
    level_blocks = [GravityLevel, *GravityLevel.ITEM_TYPES, CrabLevel, *CrabLevel.ITEM_TYPES]
    block: type[Block]
    for block in (Header, *ELEMENTS, *EFFECTS, *level_blocks):
        place = f"the block {block.word()}"
        yield Text(block.summary()), place
        for key in keys_of(block):
            yield Text(key.help), place
        if block in level_blocks:
            for label in _labels_of(block):
                yield Text(label, PROPERTY), place
        else:
            _, *labels = _labels_of(block, english_studio_label)  # a block keeps its own word
            for label in labels:
                yield Text(label, STUDIO_PROPERTY), place


def _labels_of(block: type[Block], label_of: Callable[[str], str] = english_label) -> list[str]:
    """Return the property panel's words for a block: its name, its keys and their options."""
    keys = keys_of(block)
    labels = [label_of(block.word())]
    labels += [label_of(key.name) for key in keys]
    for key in keys:
        if isinstance(key.kind, OneOf):
            labels += key.kind.options
    return labels


def texts_in_shipped_levels() -> Found:
    """Yield the shipped levels' names and hints."""
    for game in ("crab", "gravity", "noisettes"):
        for path in sorted((ROOT / "levels" / game).rglob("*.txt")):
            for line in scan(path.read_text(encoding="utf-8")):
                if line.name in ("name", "hint"):
                    yield Text(line.free_text, LEVEL), f"the levels of {game}"


def texts_in_generated_levels() -> Found:
    """Yield the parts from which the generators build names and hints."""
    place = "the made levels"
    gravity_ideas = (*GENTLE, *DEADLY)
    crab_ideas: list[crab_generator.BeachIdea] = []
    for recipe in crab_generator.RECIPES.values():
        for choice in recipe.choices:
            crab_ideas += [idea for idea in choice if idea not in crab_ideas]
    ideas = (*gravity_ideas, *crab_ideas)

    phrases = [f"{idea.adjective} {{}}" for idea in ideas]
    phrases += [random_puzzle(tier, 0).name for tier in TIERS]
    for idea in ideas:
        phrases += sentences(idea.hint)
    for phrase in phrases:
        yield Text(phrase, LEVEL), place

    nouns = [idea.noun for idea in gravity_ideas]
    nouns += PLACES
    for layout in LAYOUTS:
        nouns += layout.names
    nouns += [tier.name for tier in TIERS]
    for noun in nouns:
        yield Text(noun, NOUN), place


def texts_in_animations() -> Found:
    """Yield the story's captions, and the titles, comments and words of examples and lessons."""
    for folder in ("story", "lessons", "animation"):
        for path in sorted((ROOT / "levels" / folder).glob("*.txt")):
            for english in _texts_in_animation(path, is_story=folder == "story"):
                yield Text(english, ANIMATION), f"levels/{folder}/{path.name}"


def _texts_in_animation(path: Path, *, is_story: bool) -> list[str]:
    """Return the texts that Funfair asks to have translated when it opens a shipped animation."""
    texts = []

    def record(text: str) -> str:
        texts.append(text)
        return text

    if not is_story:
        title_of(path.name, record)
    translated(path.read_text(encoding="utf-8"), record, comments=not is_story)
    return texts


def all_texts() -> dict[Text, str]:
    """Return everything to translate, with the first place that each comes from."""
    texts: dict[Text, str] = {}
    sources = (
        texts_in_code,
        texts_in_blocks,
        texts_in_shipped_levels,
        texts_in_generated_levels,
        texts_in_animations,
    )
    for source in sources:
        for text, place in source():
            texts.setdefault(text, place)
    return texts


def text_of(entry: polib.POEntry) -> Text:
    """Return the text that an entry translates."""
    return Text(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


def _untranslated_entry(text: Text) -> polib.POEntry:
    return polib.POEntry(
        msgid=text.english,
        msgctxt=text.context or None,
        msgid_plural=text.plural,
        msgstr_plural={0: "", 1: ""} if text.plural else {},
    )


def update(path: Path) -> polib.POFile:
    """Rewrite a language's file, or write a new one, and return it."""
    old = read_entries(path) if path.exists() else polib.POFile()
    known = {text_of(entry): entry for entry in old}
    catalog = polib.POFile(wrapwidth=100)
    catalog.header = old.header
    catalog.metadata = old.metadata or {**NEW_HEADER, "Language": path.stem}
    for text, place in all_texts().items():
        entry = known[text] if text in known else _untranslated_entry(text)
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
        for entry in read_entries(path):
            if has_wrong_fields(entry):
                print(f"{path.name}:{entry.linenum}: its fields are not those of {entry.msgid!r}")


if __name__ == "__main__":
    main()
