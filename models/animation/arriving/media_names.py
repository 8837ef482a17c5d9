"""Finds and changes the names of pictures and sounds in a film's text, readable or not."""

import re
from collections.abc import Mapping

from funfair.models.animation.values.media_folder import FileName
from funfair.models.text.lines import scan
from funfair.models.text.values import BadValueError

# Reading every line of a huge text would be slow, so only these are read.
_LIKELY_LINE = re.compile(r"^([^\w\n]*file[^\w\n:=\uff1a]*[:=\uff1a])(.*)$", re.I | re.M)


def media_names_in(text: str) -> list[str]:
    """Return the name that each `file` key gives, once, in order."""
    names = (name_on_line(match[0]) for match in _LIKELY_LINE.finditer(text))
    return list(dict.fromkeys(name for name in names if name))


def with_media_renamed(text: str, new_names: Mapping[str, str]) -> str:
    """Return a text whose `file` keys give other names. Its lines and comments stay in place."""

    def renamed(match: re.Match[str]) -> str:
        name = name_on_line(match[0])
        new_name = new_names.get(name, name)
        if new_name == name:
            return match[0]
        key, value = match.groups()
        start = value.replace("\\", "/").find(name)
        if start < 0:  # the name is written with an invisible character, say
            return f"{key} {new_name}"
        return key + value[:start] + new_name + value[start + len(name) :]

    return _LIKELY_LINE.sub(renamed, text)


def name_on_line(raw: str) -> str:
    """Return the name that a line gives to `file`, or nothing if it gives no usable one."""
    line = next(scan(raw), None)
    if line is None or line.name != "file":
        return ""
    kind = FileName()
    try:
        return kind.parse(kind.text_in(line))
    except BadValueError:
        return ""
