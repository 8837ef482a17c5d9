"""Keeps every test apart from the user's display and data, and from the other tests."""

import gc
import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings

from funfair.models.i18n.translation import use_language

pytest_plugins = ["coverage_scope", "sound_server"]

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # there, the offscreen platform has to be shown the fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
else:  # a test that needs a display starts its own, with the `desktop` fixture
    os.environ.pop("DISPLAY", None)
    os.environ.pop("WAYLAND_DISPLAY", None)
os.environ["LANGUAGE"] = "en"  # for the apps that tests start, where the system heeds it
os.environ["FUNFAIR_NO_SOUND"] = "1"  # inherited by the apps that tests start, too

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The folder that stands in for the user's progress and preferences."""
    folder = tmp_path / "funfair-home"
    monkeypatch.setenv("FUNFAIR_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """The stand-in for `~`, where Qt and the desktop write. It is not in `tmp_path`."""
    folder = tmp_path.parent / "users" / tmp_path.name
    folder.mkdir(parents=True)
    monkeypatch.setenv("HOME", str(folder))
    for kind in ("CACHE", "CONFIG", "DATA", "STATE"):
        monkeypatch.delenv(f"XDG_{kind}_HOME", raising=False)
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


@pytest.fixture(autouse=True)
def same_deals():
    """New games take their seeds from `random`, and a test must not pass or fail by luck."""
    random.seed(1)


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Opens the real window, with its clocks driven by hand. Call it again for a restart."""
    from driver import WINDOW_SIZE, Driver

    from funfair.controllers.play.clock import Clock
    from funfair.views.input.keyboard import keyboard
    from funfair.views.style.theme import look
    from funfair.views.touch.touch_filter import touch_filter

    monkeypatch.setattr(Clock, "by_hand", True)
    monkeypatch.setattr("funfair.controllers.shell.language.system_languages", lambda: ["en"])
    drivers = []

    def open_window(first_tab="", size=WINDOW_SIZE, player=None):
        drivers.append(Driver(qtbot, monkeypatch, first_tab=first_tab, size=size, player=player))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.dispose()
    keyboard.__init__()  # nothing stays held, and the layout is forgotten
    touch_filter().has_been_touched = False
    look.for_fingers = False


@pytest.fixture
def hand(app):
    """Fingers on the open window."""
    from hand import Hand

    return Hand(app)


@pytest.fixture
def heard(monkeypatch):
    """The list of all that has been announced to a screen reader."""
    from ear import listen

    return listen(monkeypatch)


@pytest.fixture
def switch(launch):
    """Closes a window and opens the next as a player, who is added if there is none so named."""

    def switch_player(app, name, first_tab=""):
        players = app.services.players
        player = players.roster.named(name) or players.add(name, players.roster.unused_picture())
        assert app.controller.switch_player(player)
        return launch(first_tab, player=player.number)

    return switch_player


@pytest.fixture
def first_tab():
    """The tab that `app` opens on, if not the usual one. Naming it saves building another first."""
    return ""


@pytest.fixture
def app(launch, first_tab):
    """An open window."""
    return launch(first_tab)


@pytest.fixture
def desktop(home, user_folder):
    """The environment of a program on an X server of this test's own."""
    from x11 import x_server

    with x_server() as environment:
        yield environment


@pytest.fixture(autouse=True)
def collect_garbage_between_tests():
    """Once a window has been opened only Qt's event loop collects, and many tests run none."""
    yield
    if not gc.isenabled():
        from funfair.controllers.services.gc_policy import gc_guard

        gc_guard().collect_if_due()
