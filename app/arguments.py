"""The grammar of the `funfair` command."""

import argparse
import math
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from funfair.app.solve import DEFAULT_SECONDS
from funfair.app.wildcards import with_wildcards_expanded
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.catalogs import best_language, languages
from funfair.models.i18n.translation import tr
from funfair.models.level.generating import GRADES, MEDIUM
from funfair.models.realtime.chance import SEED_LIMIT
from funfair.models.text.problems import quoted

WINDOW_OPTION = "--window"
_LANGUAGE_OPTION = "--language"
_PLAYER_OPTION = "--player"


def split_off_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Return the language that is asked for, anywhere, and the rest. Raises `WrongCallError`."""
    asked, rest = _split_off(arguments, _LANGUAGE_OPTION, "LANGUAGE")
    if asked is None:
        return None, rest
    language = best_language([asked])
    if language is None:
        others = ", ".join(languages())
        raise WrongCallError(f"{quoted(asked)} is not a language; there are {others}")
    return language, rest


def split_off_player(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Return the name of the player who is asked for, anywhere, and the rest."""
    return _split_off(arguments, _PLAYER_OPTION, "NAME")


def _split_off(arguments: list[str], option: str, metavar: str) -> tuple[str | None, list[str]]:
    """Return the value of an option that may stand anywhere, and the other arguments."""
    shortest_spelling = option[: len("--x")]
    if not any(word.startswith(shortest_spelling) for word in arguments):
        return None, arguments  # building a parser is slow
    parser = argparse.ArgumentParser(prog="funfair", add_help=False)
    parser.add_argument(option, dest="value", metavar=metavar)
    asked, rest = parser.parse_known_args(arguments)
    return asked.value, rest


def parse(arguments: list[str]) -> argparse.Namespace:
    """Return the options, with the name of what to do as `command`."""
    if not arguments:
        return argparse.Namespace(command="open", file=None)
    if arguments == [WINDOW_OPTION]:
        return argparse.Namespace(command="window", files=[])
    is_one_name = len(arguments) == 1 and not arguments[0].startswith("-")
    if is_one_name and "." in arguments[0]:
        return argparse.Namespace(command="open", file=arguments[0])  # building a parser is slow
    parser = _main_parser()
    command_names = _add_commands(parser, arguments)
    if is_one_name and arguments[0] not in command_names:
        return argparse.Namespace(command="open", file=arguments[0])
    if "." in arguments[0] and not any(word.startswith("-") for word in arguments):
        arguments = [WINDOW_OPTION, *arguments]  # several files
    options = parser.parse_args(arguments)
    if options.window is not None:
        options = argparse.Namespace(command="window", files=options.window)
    if options.command is None:
        if not options.version:
            parser.error(tr("give a file or a command"))
        options.command = "version"
    for name in ("files", "inputs"):
        if sys.platform == "win32" and name in options:
            setattr(options, name, with_wildcards_expanded(getattr(options, name)))
    if sys.platform == "win32" and options.command == "results":
        options.pack, *others = with_wildcards_expanded([options.pack])
        options.files = [*others, *options.files]  # as any other shell would have it
    return options


def _main_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="funfair",
        usage="funfair [--player NAME] [FILE...]\n       funfair COMMAND ...",
        description=tr("Small games and an animation player. With no command, opens the window."),
    )
    parser.add_argument("--version", action="store_true", help=tr("print the version"))
    # The next two options have been split off already. They are here so that the help lists them.
    parser.add_argument(_LANGUAGE_OPTION, metavar="L", help=tr("use a language, such as fr"))
    parser.add_argument(_PLAYER_OPTION, metavar="NAME", help=tr("open the window as a player"))
    parser.add_argument(
        WINDOW_OPTION,
        nargs="*",
        metavar="FILE",
        help=tr("open files, with any fault told in the window"),
    )
    return parser


def _add_commands(parser: argparse.ArgumentParser, arguments: list[str]) -> list[str]:
    """Add every command to the parser, and return their names."""
    commands = parser.add_subparsers(
        title=tr("commands"), metavar="COMMAND", prog="funfair", dest="command"
    )
    _add_reading_commands(commands)
    export = commands.add_parser("export", help=tr("write a film, or one frame as a picture"))
    if "export" in arguments:  # its help names the formats, which no other command needs to load
        _add_export_options(export)
    importing = commands.add_parser("import", help=tr("write an SVG drawing as a film's shapes"))
    importing.add_argument("file", metavar="DRAWING")
    importing.add_argument("out", type=Path, metavar="OUT")
    _add_proving_commands(commands)
    shortcut = commands.add_parser(
        "install-shortcut", help=tr("add a launcher, and open Funfair's files by double-click")
    )
    shortcut.add_argument("--remove", action="store_true", help=tr("take it off again"))
    return list(commands.choices)


def _add_reading_commands(commands: Any) -> None:
    play = commands.add_parser("play", help=tr("play an animation in a window of its own"))
    play.add_argument("file", metavar="FILE")

    check = commands.add_parser("check", help=tr("list what is wrong in any of the files"))
    check.add_argument("files", metavar="FILE_OR_FOLDER", nargs="+")
    check.add_argument("--json", action="store_true", help=tr("print the findings as JSON"))
    check.add_argument("--strict", action="store_true", help=tr("fail on warnings too"))

    sheet = commands.add_parser(
        "sheet", help=tr("write a contact sheet: each film's frames and problems")
    )
    sheet.add_argument("out", type=Path, metavar="OUT", help=tr("a .png or .pdf file"))
    sheet.add_argument("files", metavar="FILE_OR_FOLDER", nargs="+")

    results = commands.add_parser(
        "results", help=tr("show each player's best at each level of a pack")
    )
    results.add_argument("pack", metavar="PACK")
    results.add_argument("files", metavar="FILE_OR_FOLDER", nargs="+")
    results.add_argument("--json", action="store_true", help=tr("print the table as JSON"))
    results.add_argument("--csv", type=Path, metavar="OUT", help=tr("save the table as CSV too"))

    inspect = commands.add_parser("inspect", help=tr("print the state at a moment, as JSON"))
    inspect.add_argument("file", metavar="FILE")
    inspect.add_argument(
        "--frame",
        type=_time,
        metavar="N",
        help=tr("an animation's frame, or a time such as 10s (default 1)"),
    )
    inspect.add_argument("--keys", help=tr('keys to hold in a level, such as "R*120 UR*30 N*60"'))


def _add_export_options(export: argparse.ArgumentParser) -> None:
    from funfair.app import export_help

    export.add_argument("file", metavar="FILE")
    export.add_argument("out", metavar="OUT", help=export_help.for_out())
    export.add_argument("--frame", type=_time, metavar="N", help=export_help.for_frame())
    export.add_argument(
        "--frames",
        type=_frames,
        metavar="A-B",
        help=tr("only this part of a film, such as 10-40 or 7s-13s"),
    )
    export.add_argument("--scene", metavar="NAME", help=tr("only this scene, by name or by number"))
    export.add_argument(
        "--scale", type=float, default=1, metavar="S", help=tr("2 doubles each side")
    )
    export.add_argument(
        "--fps", type=float, metavar="F", help=tr("frames a second (default: the film's own)")
    )
    export.add_argument(
        "--quality",
        type=int,
        metavar="Q",
        help=tr("1 to 100, for WebP (default 100, with no loss) and video (default 80)"),
    )
    export.add_argument(
        "--max-size",
        type=float,
        metavar="MB",
        help=tr("lower the scale, frame rate and quality to fit under this many megabytes"),
    )
    export.add_argument("--animate", action="store_true", help=export_help.for_animate())
    export.add_argument("--transparent", action="store_true", help=tr("leave the background out"))
    export.add_argument("--once", action="store_true", help=tr("play once, rather than in a loop"))


def _add_proving_commands(commands: Any) -> None:
    solve = commands.add_parser("solve", help=tr("find a way to win levels"))
    solve.add_argument("inputs", metavar="LEVEL_OR_CODE", nargs="+")
    solve.add_argument(
        "--json", action="store_true", help=tr("print a line of JSON for each input")
    )
    solve.add_argument("--replay", type=Path, metavar="OUT", help=tr("save the win as a replay"))

    pack = commands.add_parser("pack", help=tr("prove levels, and write them as one file"))
    pack.add_argument("out", type=Path, metavar="OUT")
    pack.add_argument("inputs", metavar="LEVEL", nargs="+")
    pack.add_argument(
        "--name", metavar="N", help=tr("what the pack is called (default: as OUT is)")
    )
    pack.add_argument("--author", default="", metavar="A", help=tr("who made it"))

    for command in (solve, pack):
        command.add_argument(
            "--seconds",
            type=_seconds,
            default=DEFAULT_SECONDS,
            metavar="S",
            help=tr("how long to search each level (default %(default)g)"),
        )

    generate = commands.add_parser("generate", help=tr("make a new level that can be won"))
    generate.add_argument("game", metavar="GAME", help=tr("gravity, crab or noisettes"))
    generate.add_argument("out", type=Path, metavar="OUT")
    generate.add_argument("--seed", type=_seed, required=True, metavar="N", help=tr("which level"))
    generate.add_argument("--difficulty", choices=GRADES, default=MEDIUM)
    generate.add_argument("--replay", type=Path, metavar="OUT", help=tr("save a win as a replay"))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(
        tr("{} is not a number of seconds above 0").format(quoted(text))
    )


def _seed(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) < SEED_LIMIT:
            return int(text)
    raise argparse.ArgumentTypeError(
        tr("{} is not a whole number from 0 to {}").format(quoted(text), SEED_LIMIT - 1)
    )


def _time(text: str) -> str:
    from funfair.models.animation.values.asked_times import read_time

    try:
        read_time(text)
    except WrongCallError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _frames(text: str) -> tuple[int | str, int | str]:
    from funfair.models.animation.values.asked_times import split_range

    try:
        return split_range(text)
    except WrongCallError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
