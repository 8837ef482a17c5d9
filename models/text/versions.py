"""The version keys of levels and replays."""

from funfair.models.i18n.translation import tr
from funfair.models.text.lines import opening_lines
from funfair.models.text.problems import ReadError, quoted
from funfair.models.text.values import BadValueError, Number

VERSION = Number(1, 10**9, whole=True)


def refuse_newer(text: str, name: str, newest: int) -> None:
    """Raise `ReadError` if a version key is above what this release can read.

    This comes before any other reading, since the rest of a newer file may mean something else.
    """
    line = next((line for line in opening_lines(text) if line.name == name), None)
    if line is None:
        return
    try:
        version = VERSION.parse(line.value)
    except BadValueError:
        message = tr("{value} is not a {name} number that this Funfair knows").format(
            value=quoted(line.value), name=name
        )
        raise ReadError(message, line.number) from None
    if version > newest:
        raise ReadError(
            tr(
                "this file needs a newer Funfair: it has '{name}: {version}', "
                "and this one reads up to {newest}"
            ).format(name=name, version=version, newest=newest),
            line.number,
        )
