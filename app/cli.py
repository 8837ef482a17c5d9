"""The `funfair` command. Qt is imported only by the commands that draw."""

import argparse
import io
import json
import math
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import fields_dict

from funfair.app.display import DisplayError
from funfair.app.documents import open_file_or_code
from funfair.app.export import ExportOptions, export_document
from funfair.app.output import print_diagnostic, print_error, print_result, print_warnings
from funfair.app.player import AnimationPlayer
from funfair.app.solve import (
    DEFAULT_SECONDS,
    invalid_line,
    save_text,
    solution_line,
    solve_document,
)
from funfair.app.wildcards import with_wildcards_expanded
from funfair.models.documents.document import Document
from funfair.models.documents.formats import InspectRequest, WrongCallError
from funfair.models.level.generating import GRADES, MEDIUM
from funfair.models.realtime.chance import SEED_LIMIT
from funfair.models.storage.files import reason
from funfair.models.storage.shipped import installed_version
from funfair.models.text.problems import ReadError, quoted

SUCCESS, UNUSABLE, WRONG_CALL, INTERRUPTED = 0, 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a narrow console can't fail a message
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except OSError as error:  # such as a full disk under standard output
        print_diagnostic(f"funfair: error: {reason(error)}")
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    try:
        options = _parse(arguments)
    finally:  # argparse prints by itself, and flushes nothing
        print_diagnostic("", end="")
        print_result("", end="")
    try:
        status: int = options.run(options)
    except ReadError as error:
        print_error(options.file, error)
        return UNUSABLE
    except DisplayError as error:
        print_diagnostic(f"funfair: {error}")
        return UNUSABLE
    except WrongCallError as error:
        print_diagnostic(f"funfair: error: {error}")
        return WRONG_CALL
    return status


def _parse(arguments: list[str]) -> argparse.Namespace:
    if not arguments:
        return argparse.Namespace(run=_open_window, file=None)
    if len(arguments) == 1 and "." in arguments[0] and not arguments[0].startswith("-"):
        return argparse.Namespace(run=_open_window, file=arguments[0])  # before the slow part
    parser = argparse.ArgumentParser(
        prog="funfair",
        usage="funfair [FILE]\n       funfair COMMAND ...",
        description="Small games and an animation player. With no command, opens the window.",
    )
    parser.add_argument(
        "--version", action="store_const", dest="run", const=_version, help="print the version"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="funfair")

    play = commands.add_parser("play", help="play an animation in a window of its own")
    play.add_argument("file", metavar="FILE")
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="list what is wrong in any of the files")
    check.add_argument("files", metavar="FILE_OR_FOLDER", nargs="+")
    check.add_argument("--json", action="store_true", help="print the findings as JSON")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    check.set_defaults(run=_check)

    inspect = commands.add_parser("inspect", help="print the state at a moment, as JSON")
    inspect.add_argument("file", metavar="FILE")
    inspect.add_argument("--frame", type=int, metavar="N", help="an animation's frame (default 1)")
    inspect.add_argument("--keys", help='keys to hold in a level, such as "R*120 UR*30 N*60"')
    inspect.set_defaults(run=_inspect)

    export = commands.add_parser("export", help="write a film, or one frame as a picture")
    export.add_argument("file", metavar="FILE")
    export.add_argument(
        "out",
        metavar="OUT",
        help="a .gif, .webp, .mp4, .webm, .json (Lottie), .lottie, .svg or .png file",
    )
    export.add_argument("--frame", type=int, metavar="N", help="for .png and .svg (default 1)")
    export.add_argument("--frames", type=_frames, metavar="A-B", help="only these frames of a film")
    export.add_argument("--scale", type=float, default=1, metavar="S", help="2 doubles each side")
    export.add_argument("--animate", action="store_true", help="make an .svg move")
    export.add_argument("--transparent", action="store_true", help="leave the background out")
    export.add_argument("--once", action="store_true", help="play once, rather than in a loop")
    export.set_defaults(run=_export)

    solve = commands.add_parser("solve", help="find a way to win levels")
    solve.add_argument("inputs", metavar="LEVEL_OR_CODE", nargs="+")
    solve.add_argument("--json", action="store_true", help="print a line of JSON for each input")
    solve.add_argument("--replay", type=Path, metavar="OUT", help="save the win as a replay")
    solve.set_defaults(run=_solve)

    pack = commands.add_parser("pack", help="prove levels, and write them as one file")
    pack.add_argument("out", type=Path, metavar="OUT")
    pack.add_argument("inputs", metavar="LEVEL", nargs="+")
    pack.add_argument("--name", metavar="N", help="what the pack is called (default: as OUT is)")
    pack.add_argument("--author", default="", metavar="A", help="who made it")
    pack.set_defaults(run=_pack)

    for command in (solve, pack):
        command.add_argument(
            "--seconds",
            type=_seconds,
            default=DEFAULT_SECONDS,
            metavar="S",
            help="how long to search each level (default %(default)g)",
        )

    generate = commands.add_parser("generate", help="make a new level that can be won")
    generate.add_argument("game", metavar="GAME", help="gravity, crab or noisettes")
    generate.add_argument("out", type=Path, metavar="OUT")
    generate.add_argument("--seed", type=_seed, required=True, metavar="N", help="which level")
    generate.add_argument("--difficulty", choices=GRADES, default=MEDIUM)
    generate.add_argument("--replay", type=Path, metavar="OUT", help="save a win as a replay")
    generate.set_defaults(run=_generate)

    shortcut = commands.add_parser("install-shortcut", help="add a launcher to a Linux desktop")
    shortcut.add_argument("--remove", action="store_true", help="take it off again")
    shortcut.set_defaults(run=_install_shortcut)

    is_a_file = len(arguments) == 1 and arguments[0] not in commands.choices
    if is_a_file and not arguments[0].startswith("-"):
        return argparse.Namespace(run=_open_window, file=arguments[0])
    options = parser.parse_args(arguments)
    if options.run is None:
        parser.error("give a file or a command")
    for name in ("files", "inputs"):
        if sys.platform == "win32" and name in options:
            setattr(options, name, with_wildcards_expanded(getattr(options, name)))
    return options


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")


def _seed(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) < SEED_LIMIT:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a whole number from 0 to {SEED_LIMIT - 1}"
    )


def _frames(text: str) -> tuple[int, int]:
    with suppress(ValueError):
        first, last = map(int, text.replace("–", "-").split("-"))
        return first, last
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a range of frames, such as 10-40")


def _version(_: argparse.Namespace) -> int:
    print_result(f"funfair {installed_version()}")
    return SUCCESS


def _install_shortcut(options: argparse.Namespace) -> int:
    from funfair.app.shortcut import ShortcutError, install_shortcut, remove_shortcut

    try:
        print_result(remove_shortcut() if options.remove else install_shortcut())
    except ShortcutError as error:
        print_diagnostic(f"funfair: error: {error}")
        return UNUSABLE
    return SUCCESS


def _open_window(options: argparse.Namespace) -> int:
    from funfair.app.gui import run_window

    return run_window(None if options.file is None else _open(options.file))


def _play(options: argparse.Namespace) -> int:
    player = AnimationPlayer()
    player.load_animation_from_file(options.file)  # logging's default is standard error
    player.run()
    return SUCCESS


def _check(options: argparse.Namespace) -> int:
    from funfair.app.check import check_files

    return SUCCESS if check_files(options.files, options.strict, options.json) else UNUSABLE


def _inspect(options: argparse.Namespace) -> int:
    document = _open(options.file)
    report = document.format.report(document.value, InspectRequest(options.frame, options.keys))
    warnings = [{"line": each.line, "message": each.message} for each in document.warnings]
    print_result(json.dumps({**report, "warnings": warnings}))
    return SUCCESS


def _export(options: argparse.Namespace) -> int:
    chosen = ExportOptions(**{name: getattr(options, name) for name in fields_dict(ExportOptions)})
    written = export_document(_open(options.file), Path(options.out), chosen)
    return SUCCESS if written else UNUSABLE


def _pack(options: argparse.Namespace) -> int:
    from funfair.app.pack import make_pack

    name = options.out.stem if options.name is None else options.name
    written = make_pack(options.out, options.inputs, name, options.author, options.seconds)
    return SUCCESS if written else UNUSABLE


def _generate(options: argparse.Namespace) -> int:
    from funfair.app.generate import generate_level

    wanted = options.game, options.out, options.seed, options.difficulty, options.replay
    return SUCCESS if generate_level(*wanted) else UNUSABLE


def _solve(options: argparse.Namespace) -> int:
    if options.replay is not None and len(options.inputs) > 1:
        raise WrongCallError("--replay takes one level at a time")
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
