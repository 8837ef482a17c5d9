"""A made-up language, whose texts are marked and whose words are a third longer than English."""

import re
from functools import cache

import polib
from update_translations import NEW_HEADER, all_texts

CODE = "qps"
MARK = "‹"
_FIELDS = re.compile(r"(\{[^{}]*\}|%\(\w+\)\w|\*\.\w+)")


def lengthened(text):
    parts = _FIELDS.split(text)
    parts[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", part) for part in parts[::2])
    return f"{MARK}{''.join(parts)}›" if re.search("[A-Za-z]", text) else text


@cache
def catalog():
    entries = polib.POFile()
    entries.metadata = NEW_HEADER
    for text in all_texts():
        entry = polib.POEntry(msgid=text.english, msgctxt=text.context or None)
        if text.plural:
            entry.msgid_plural = text.plural
            entry.msgstr_plural = {0: lengthened(text.english), 1: lengthened(text.plural)}
        else:
            entry.msgstr = lengthened(text.english)
        entries.append(entry)
    return str(entries)


def install(folder, monkeypatch):
    """Add the language as anyone would add one: as one file."""
    (folder / f"{CODE}.po").write_text(catalog(), encoding="utf-8")
    monkeypatch.setattr("funfair.models.i18n.catalogs.catalog_folder", lambda: folder)
