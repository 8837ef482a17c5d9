"""Opens any file: its header says what it is, whatever its extension."""

from collections.abc import Collection, Iterable
from os import PathLike
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from funfair.app.progress import progress_bar
from funfair.app.tabs import TABS
from funfair.controllers.services.gc_policy import collector_paused
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.document import Document
from funfair.models.documents.formats import ROLE_KEYS, FileFormat, WrongCallError, role_name
from funfair.models.documents.overwriting import is_one_of, role_of
from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import TextFile, read_text_file, with_plain_newlines
from funfair.models.text.encoding_warning import (
    SHOWN_IN_FILMS,
    SHOWN_IN_GAMES,
    with_encoding_warning,
)
from funfair.models.text.lines import TextLine, normal_name, opening_lines
from funfair.models.text.problems import Loaded, ReadError, quoted, suggestion

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation

_FEWEST_BLOCKS_IN_A_LEVEL = 2


def open_document(path: Path) -> Document:
    """Read any animation, level or replay. Raises `ReadError`."""
    return read_document(read_text_file(path), path)


def open_file_or_code(name: str) -> Document:
    """Read the file of this name or, if there is none, the level that it is a code for."""
    if not lexists(name) and _owner_of_code(name):
        return read_document(TextFile(name))
    return open_document(Path(name))


def read_document(file: TextFile, path: Path | None = None) -> Document:
    """Read any file's text, or a level's code, and run what it has recorded. Raises `ReadError`."""
    document = read_unverified(file, path)
    if document.format.verify is None:
        return document
    try:
        with progress_bar(tr("Checking")) as progress:
            loaded = document.format.verify(document.value, progress)
    except ReadError as error:
        raise ReadError(error.message, error.line, document.warnings) from None
    warnings = sorted((*document.warnings, *loaded.warnings), key=lambda warning: warning.line)
    return evolve(document, value=loaded.value, warnings=tuple(warnings))


def read_unverified(file: TextFile, path: Path | None = None) -> Document:
    """Like `read_document`, but run nothing: the window shows a file first, and then checks it."""
    with collector_paused():  # the first file of a kind imports its reader
        tab, file_format = _owner_of_code(file.text) or _identify(file.text)
    try:
        with collector_paused():
            if path is not None and file_format.read_in is not None:
                loaded = file_format.read_in(file.text, path.parent)
            else:
                loaded = file_format.read(file.text)
    except ReadError:
        if file_format.role == "animation":
            _refuse_headless_level(file.text)
        raise
    if file_format.role == "animation" and not loaded.value.elements:
        _refuse_headless_level(file.text)
    shown_keys = SHOWN_IN_FILMS if file_format.role == "animation" else SHOWN_IN_GAMES
    return Document(
        tab=tab,
        format=file_format,
        value=loaded.value,
        warnings=with_encoding_warning(loaded.warnings, file, shown_keys),
        file=file,
        path=path,
        folder=None if path is None else path.parent,
    )


def load_animation(path: str | PathLike[str]) -> "Loaded[Animation]":
    """Read an animation file.

    Returns:
        The animation as `value`, and a warning for each line that was skipped as `warnings`.

    Raises:
        ReadError: The file can't be read, or holds no animation.
    """
    loaded = _animation_in(open_document(Path(path)))
    return Loaded(loaded.value.with_own_file(Path(path)), loaded.warnings)


def load_animation_from_string(
    text: str, folder: str | PathLike[str] | None = None
) -> "Loaded[Animation]":
    """Read an animation from its text, as `load_animation` does from a file.

    Args:
        text: What a file would hold.
        folder: Where its images are. Without one, each `Image` is skipped with a warning.

    Raises:
        ReadError: The text holds no animation.
    """
    file = TextFile(with_plain_newlines(text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")))
    path = None if folder is None else Path(folder, "text")
    return _animation_in(read_document(file, path))


def _animation_in(document: Document) -> "Loaded[Animation]":
    if document.format.role != "animation":
        refusal = tr("this is a {game} {role}, not an animation")
        role = role_name(document.format.role)
        raise ReadError(refusal.format(game=tr(document.tab.title), role=role))
    return Loaded(document.value, document.warnings)


def refuse_to_replace(path: Path, writing: str, inputs: Iterable[Path]) -> None:
    """Raise `WrongCallError` if an output would replace an input, or a file of another role."""
    role = role_of(path, read_document)
    if role is not None and role != writing:
        refusal = tr("the {new} would replace the {old} in '{path}'")
        raise WrongCallError(refusal.format(new=role_name(writing), old=role_name(role), path=path))
    if is_one_of(path, inputs):
        refusal = tr("'{path}' is one of the inputs, and would be lost: choose another name")
        raise WrongCallError(refusal.format(path=path))


def _owner_of_code(text: str) -> tuple[TabSpec, FileFormat] | None:
    # A code is one line with no key or extension, so most input is spared importing every game.
    if any(mark in text.strip() for mark in "\n:."):
        return None
    for tab in TABS:
        for file_format in tab.formats():
            if file_format.is_code and file_format.is_code(text):
                return tab, file_format
    return None


def _identify(text: str) -> tuple[TabSpec, FileFormat]:
    """Return the tab and format that a header such as `game: crab` names; else an animation's."""
    lines = list(opening_lines(text))
    claims = [line for line in lines if line.name in ROLE_KEYS and line.free_text is not None]
    for claim in claims:
        for tab in TABS:
            if normal_name(claim.value) in (normal_name(tab.name), normal_name(tab.title)):
                for file_format in tab.formats():
                    if file_format.role == ROLE_KEYS[claim.name]:
                        return tab, file_format
    # A title such as "Game: my first cartoon" above an animation's header is only a stray line.
    if claims and not any(line.name == "frames" for line in lines):
        raise _unknown_game(claims[0])
    return TABS[0], TABS[0].formats()[0]


def _refuse_headless_level(text: str) -> None:
    """Raise `ReadError` for a level whose `game` line is missing or mistyped."""
    lines = list(opening_lines(text))
    words = {line.name for line in lines if not line.value}

    def blocks_known_to(tab: TabSpec) -> int:
        return max(
            len(words.intersection(file_format.block_names)) for file_format in tab.formats()
        )

    tab = max(TABS, key=blocks_known_to)
    has_animation_header = any(line.name == "frames" for line in lines)
    if blocks_known_to(tab) >= _FEWEST_BLOCKS_IN_A_LEVEL and not has_animation_header:
        refusal = tr("this seems to be a {title} level: begin it with 'game: {name}'")
        raise ReadError(refusal.format(title=tr(tab.title), name=tab.name), 1)


def _unknown_game(claim: TextLine) -> ReadError:
    role = ROLE_KEYS[claim.name]
    games = [
        tab.name.replace("_", "-")
        for tab in TABS
        if any(file_format.role == role for file_format in tab.formats())
    ]
    return ReadError(no_such_game(claim.value, role, games), claim.number)


def no_such_game(name: str, role: str, games: Collection[str]) -> str:
    """Word the refusal of a game's name, given the games that have files of a role."""
    others = tr("; there are {}").format(", ".join(games)) if games else ""
    return tr("{name} is not a game that has {role}s{hint}").format(
        name=quoted(name), role=role_name(role), hint=suggestion(name, games) or others
    )
