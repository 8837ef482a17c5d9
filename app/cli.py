"""The `funfair` command. Qt is imported only by the commands that draw."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from funfair.app.arguments import WINDOW_OPTION, parse, split_off_language, split_off_player
from funfair.app.display import DisplayError
from funfair.app.documents import open_file_or_code
from funfair.app.export import ExportOptions, export_document
from funfair.app.film_warnings import with_film_warnings
from funfair.app.importing import import_file
from funfair.app.output import (
    print_diagnostic,
    print_error,
    print_failure,
    print_result,
    print_warnings,
)
from funfair.app.player import AnimationPlayer
from funfair.app.solve import (
    invalid_line,
    save_text,
    solution_line,
    solve_document,
)
from funfair.models.documents.document import Document
from funfair.models.documents.formats import InspectRequest, WrongCallError
from funfair.models.i18n.catalogs import ENGLISH
from funfair.models.i18n.translation import tr, use_language
from funfair.models.storage.files import reason
from funfair.models.storage.shipped import installed_version
from funfair.models.text.problems import ReadError

SUCCESS = 0
UNUSABLE = 1
WRONG_CALL = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a narrow console can't fail a message
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except OSError as error:  # such as a full disk under standard output
        print_failure(reason(error))
        return UNUSABLE
    except WrongCallError as error:
        print_failure(error)
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED


def main_window() -> int:
    """Open the window with any file, as a double-click does: there is no terminal to write to."""
    arguments = sys.argv[1:]
    return main(arguments if WINDOW_OPTION in arguments else [WINDOW_OPTION, *arguments])


def _run(arguments: list[str]) -> int:
    use_language(ENGLISH)
    language, arguments = split_off_language(arguments)
    use_language(language or ENGLISH)
    try:
        player, arguments = split_off_player(arguments)
        options = parse(arguments)
    finally:  # argparse prints by itself, and flushes nothing
        print_diagnostic("", end="")
        print_result("", end="")
    options.language = language
    options.player = player
    if player is not None:
        _check_player(player, options.command, has_terminal=WINDOW_OPTION not in arguments)
    if options.command == "inspect" or getattr(options, "json", False):
        use_language(ENGLISH)  # JSON is for programs
    try:
        return _COMMANDS[options.command](options)
    except ReadError as error:
        print_error(options.file, error)
        return UNUSABLE
    except DisplayError as error:
        print_diagnostic(f"funfair: {error}")
        return UNUSABLE


def _check_player(name: str, command: str, has_terminal: bool) -> None:
    """Raise `WrongCallError` for a name that is no use. With no terminal, the window tells that."""
    if command not in ("open", "window"):
        raise WrongCallError(tr("--player opens the window, and goes with no command"))
    if has_terminal:
        from funfair.controllers.services.players import player_called

        player_called(name)


def _version(_: argparse.Namespace) -> int:
    print_result(f"funfair {installed_version()}")
    return SUCCESS


def _install_shortcut(options: argparse.Namespace) -> int:
    from funfair.app.desktop.launching import ShortcutError
    from funfair.app.desktop.shortcut import install_shortcut, remove_shortcut

    try:
        print_result(remove_shortcut() if options.remove else install_shortcut())
    except ShortcutError as error:
        print_failure(error)
        return UNUSABLE
    return SUCCESS


def _open_window(options: argparse.Namespace) -> int:
    from funfair.app.gui import run_window

    # The window reads these itself: to import a drawing takes Qt's fonts.
    if options.file is not None and (_is_progress(options.file) or _is_drawing(options.file)):
        return run_window([Path(options.file)], options.language, options.player)
    document = None if options.file is None else _open(options.file)
    return run_window(document, options.language, options.player)


def _is_progress(name: str) -> bool:
    from funfair.models.players.progress_signature import is_progress_file

    return is_progress_file(Path(name))


def _is_drawing(name: str) -> bool:
    from funfair.models.animation.values.pictures import DRAWING_SUFFIXES

    return name.lower().endswith(DRAWING_SUFFIXES) and Path(name).is_file()


def _open_in_window(options: argparse.Namespace) -> int:
    from funfair.app.gui import run_window

    paths = [Path(name) for name in options.files if name]
    return run_window(paths, options.language, options.player)


def _play(options: argparse.Namespace) -> int:
    player = AnimationPlayer()
    player.load_animation_from_file(options.file)  # logging's default is standard error
    player.run()
    return SUCCESS


def _check(options: argparse.Namespace) -> int:
    from funfair.app.check import check_files

    return SUCCESS if check_files(options.files, options.strict, options.json) else UNUSABLE


def _sheet(options: argparse.Namespace) -> int:
    from funfair.app.sheet import make_sheet

    return SUCCESS if make_sheet(options.out, options.files) else UNUSABLE


def _results(options: argparse.Namespace) -> int:
    from funfair.app.results import show_results

    is_complete = show_results(options.pack, options.files, options.json, options.csv)
    return SUCCESS if is_complete else UNUSABLE


def _inspect(options: argparse.Namespace) -> int:
    document = _open(options.file)
    report = document.format.report(document.value, InspectRequest(options.frame, options.keys))
    warnings = [{"line": warning.line, "message": warning.message} for warning in document.warnings]
    print_result(json.dumps({**report, "warnings": warnings}))
    return SUCCESS


def _export(options: argparse.Namespace) -> int:
    chosen = ExportOptions(
        frame=options.frame,
        frames=options.frames,
        scene=options.scene,
        scale=options.scale,
        fps=options.fps,
        quality=options.quality,
        max_size=options.max_size,
        animate=options.animate,
        transparent=options.transparent,
        once=options.once,
    )
    document = with_film_warnings(open_file_or_code(options.file))
    print_warnings(options.file, document.warnings)
    written = export_document(document, Path(options.out), chosen)
    return SUCCESS if written else UNUSABLE


def _import(options: argparse.Namespace) -> int:
    return SUCCESS if import_file(options.file, options.out) else UNUSABLE


def _pack(options: argparse.Namespace) -> int:
    from funfair.app.pack import make_pack

    name = options.out.stem if options.name is None else options.name
    written = make_pack(options.out, options.inputs, name, options.author, options.seconds)
    return SUCCESS if written else UNUSABLE


def _generate(options: argparse.Namespace) -> int:
    from funfair.app.generate import generate_level

    written = generate_level(
        options.game, options.out, options.seed, options.difficulty, options.replay
    )
    return SUCCESS if written else UNUSABLE


def _solve(options: argparse.Namespace) -> int:
    if options.replay is not None and len(options.inputs) > 1:
        raise WrongCallError(tr("--replay takes one level at a time"))
    outcomes = [_solve_one(name, options) for name in options.inputs]
    return SUCCESS if all(outcomes) else UNUSABLE


def _solve_one(name: str, options: argparse.Namespace) -> bool:
    try:
        solution = solve_document(_open(name), options.seconds, options.replay)
    except ReadError as error:
        print_error(name, error)
        if options.json:
            print_result(invalid_line(name, error))
        return False
    print_result(solution_line(name, solution, options.json))
    if options.replay is not None and solution.replay is not None:
        return save_text(solution.replay, options.replay)
    return solution.found


def _open(name: str) -> Document:
    document = open_file_or_code(name)
    print_warnings(name, document.warnings)
    return document


_COMMANDS: dict[str, Callable[[argparse.Namespace], int]] = {
    "open": _open_window,
    "window": _open_in_window,
    "version": _version,
    "play": _play,
    "check": _check,
    "sheet": _sheet,
    "results": _results,
    "inspect": _inspect,
    "export": _export,
    "import": _import,
    "solve": _solve,
    "pack": _pack,
    "generate": _generate,
    "install-shortcut": _install_shortcut,
}
