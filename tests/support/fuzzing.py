"""A seeded mutator for our text formats, and what every reader must do with its output."""

import json
import re
from random import Random

from funfair.app.documents import read_document
from funfair.models.documents.formats import InspectRequest
from funfair.models.text.decoding import TextFile
from funfair.models.text.fields import keys_by_name
from funfair.models.text.problems import ReadError
from funfair.models.text.values import BadValueError, Number, OverLimitError

LEGAL_NUMBERS = (
    *("0", "-0", "1", "-1", "2", "0.5", "0.000001", "0." + "0" * 320 + "1", "0." + "0" * 170 + "1"),
    *("60", "90", "100", "180", "255", "300", "360", "1000", "8192", "30000"),
    *("1000000", "-1000000", "10000000"),
)
ODD_VALUES = (
    *("", "nan", "inf", "1e308", "1e999", "1e-320", "9" * 400, "9" * 5000, "1,000", "²", "٣"),
    *("1, 1", "0, 0", "8192, 1", "0, 0, 0, 0, 0, 0", "#", "#ff", "red", "İ", "ß", "{0}", "%s"),
    *("N*0", "*", "R*" + "9" * 40, "T99999X0*3", "R11L-R11L", "F99", "\x00", "\u2028"),
)
LETTERS = "0123456789RGBKFUDLNTX*-:,.#/ \n\t²٣İ"
KEYS = {"gravity": "R*20 DL*20 U*20 N*5", "crab": "R*15 T600X400*15 U*15 N*5"}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def mutated(text, seed):
    """Return a text with a few changes, many of which leave it legal."""
    chance = Random(seed)
    # Without its recorded ending, a changed replay is played rather than turned away.
    lines = [line for line in text.splitlines() if not line.startswith(("result", "ending"))]
    for _ in range(chance.choice((1, 1, 2, 4, 12))):
        lines = lines or [""]
        at = chance.randrange(len(lines))
        lines[at : at + 1] = _changed(lines[at], lines, chance)
    text = "\n".join(lines)
    return text[: chance.randint(0, len(text))] if chance.random() < 0.05 else text


def _changed(line, lines, chance):
    name, at = line.partition(":")[0], chance.randint(0, len(line))
    extreme = _NUMBER.sub(lambda _: chance.choice(LEGAL_NUMBERS), line)
    first = chance.randrange(len(lines))
    return chance.choice(
        [
            *[[extreme]] * 5,
            [f"{name}: {chance.choice(ODD_VALUES)}"],
            [line[:at] + chance.choice(LETTERS) + line[at + chance.randint(0, 1) :]],
            [line, *lines[first : first + chance.randint(1, 8)]],
            [],
        ]
    )


def extreme_keys(block_type, chance, **fixed):
    """Return a block's lines, with some of its numbers at the ends of their legal ranges."""
    values = dict(fixed)
    for name, key in keys_by_name(block_type).items():
        if isinstance(key.kind, Number) and chance.random() < (0.05 if name in fixed else 0.5):
            values[name] = chance.choice([n for n in LEGAL_NUMBERS if _is_legal(key.kind, n)])
    return "".join(f"{name}: {value}\n" for name, value in values.items())


def _is_legal(kind, text):
    try:
        kind.parse(text)
    except (BadValueError, OverLimitError):
        return False
    return True


def extreme_level(level_type, seed):
    """Return a level of legal but extreme values, with its items crowded round the start."""
    chance = Random(seed)
    # Every game lists first what a level must have: the start, and what is far from it.
    text = f"game: {level_type.GAME}\n{extreme_keys(level_type, chance)}"
    needed = level_type.ITEM_TYPES[:3]
    for kind in (*needed, *chance.choices(level_type.ITEM_TYPES[2:], k=chance.randint(1, 4))):
        near = (chance.choice((230, 250, 280)), chance.choice((170, 200, 215, 260)))
        x, y = {needed[0]: (200, 200), needed[1]: (1000, 590)}.get(kind, near)
        text += f"\n{kind.word()}\n{extreme_keys(kind, chance, x=x, y=y)}"
    return text


def survive(text):
    """Read a text, inspect it and play a little. Return the last report, or None if refused."""
    try:
        document = read_document(TextFile(text))
    except ReadError as error:
        assert str(error)
        return None
    value, moments = document.value, [InspectRequest()]
    if document.format.role == "animation":
        moments += [
            InspectRequest(frame=min(frame, value.frames)) for frame in (7, 15, value.frames)
        ]
    elif document.format.role == "level":
        moments.append(InspectRequest(keys=KEYS.get(document.tab.name)))
    for moment in moments:
        report = document.format.report(value, moment)
        json.dumps(report, allow_nan=False)  # raises for NaN and infinity
    if document.format.role != "animation":
        document.format.read(value.to_text())  # whatever we write, we can read
    return report
