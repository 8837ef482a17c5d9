"""Films the real window for the top of the README: `python tools/make_film.py`."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat

from make_screenshots import IMAGES, SETTLE_MILLISECONDS, crab, fresh_window, run, studio
from PIL import Image, ImageQt
from PySide6.QtTest import QTest

from funfair.controllers.shell.window import WindowController
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.solver import solve
from funfair.models.realtime.game import NO_INPUT

FPS = 20
WIDTH = 880
QUALITY = 72
TICKS_BETWEEN_PRESSES = 12
FILMED_SECONDS_OF_A_WIN = 3.5
FILMED_MOVES = 7
SECONDS_AFTER_A_WIN = 0.7

Shot = Iterator[float]
"""A shot acts on the window, and after each action yields how many seconds to film."""


def gravity_ball(controller: WindowController) -> Shot:
    """A level is won, as Show me wins it."""
    play = controller.show_tab("gravity").player.play
    win = shipped_replay(7)
    play.begin(win.rewound(), "")
    play.resume()
    play.loop.play_from(iter(win.inputs))
    seconds = win.inputs.ticks / win.TICKS_PER_SECOND
    run(controller, max(seconds - FILMED_SECONDS_OF_A_WIN, 0))
    yield min(seconds, FILMED_SECONDS_OF_A_WIN) + SECONDS_AFTER_A_WIN


def beach(controller: WindowController) -> Shot:
    """The careful bot keeps out of sight."""
    crab(controller)
    yield 3


def cache_noisettes(controller: WindowController) -> Shot:
    """The last moves of a puzzle."""
    player = controller.show_tab("noisettes").player
    level = shipped_levels()[19]
    player.levels.play_unknown(level)
    QTest.qWait(SETTLE_MILLISECONDS)
    moves = solve(level.start)
    for index, move in enumerate(moves):
        player.board_input.moved.emit(move)
        if index < len(moves) - FILMED_MOVES:
            run(controller, 1)
        else:
            yield 0.35
    yield SECONDS_AFTER_A_WIN


def get_home(controller: WindowController) -> Shot:
    """The walls of a journey's round are cleared from left to right."""
    tab = controller.show_tab("get_home")
    tab.play.begin(GetHomeReplay(seed=1, mode="journey", round=8), "")
    tab.play.resume()
    layout = tab.play.game.layout
    presses = []
    for group in range(layout.groups):
        if group > 0:
            presses.append("R")  # chooses the next wall
        steps = layout.steps_to_clear(group)
        direction = "D" if steps > 0 else "U"
        presses += [direction] * abs(steps)
    controls = []
    for press in presses:
        controls += [NO_INPUT] * TICKS_BETWEEN_PRESSES
        controls.append(press)
    tab.play.loop.play_from(chain(controls, repeat(NO_INPUT)))
    yield 3


def animation(controller: WindowController) -> Shot:
    """The tutorial's film plays in the studio."""
    studio(controller)
    controller.current.playback.play()
    yield 3


SHOTS: tuple[Callable[[WindowController], Shot], ...] = (
    gravity_ball,
    beach,
    cache_noisettes,
    get_home,
    animation,
)


def frames_of(shot: Callable[[WindowController], Shot]) -> Iterator[Image.Image]:
    """Film one shot, in a window of its own."""
    with fresh_window() as controller:
        for seconds in shot(controller):
            for _ in range(round(seconds * FPS)):
                run(controller, 1 / FPS)
                QTest.qWait(1)
                frame = ImageQt.fromqpixmap(controller.window.grab()).convert("RGB")
                frame.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
                yield frame


def main() -> None:
    """Write the film as an animated WebP."""
    frames = [frame for shot in SHOTS for frame in frames_of(shot)]
    path = IMAGES / "funfair.webp"
    frames[0].save(
        path, save_all=True, append_images=frames[1:], duration=1000 // FPS, quality=QUALITY
    )
    print(f"{path.name}: {len(frames) / FPS:.0f} s, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
