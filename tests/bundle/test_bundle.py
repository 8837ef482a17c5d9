"""The packed Linux bundle, unpacked far from the checkout, with no Python on the path."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from bootstrap import ROOT
from pictures import profile_with_red_and_blue_swapped, svg
from PIL import Image
from sound_films import steady
from sound_server import device
from x11 import focus, running, wait_for, xdotool

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="it looks into /proc, and needs X11"
)

LEVEL = "game: gravity\nname: Drop\nStart\nx: 400\ny: 100\nOrb\nx: 400\ny: 400\n"


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("une classe, élève 1")
    archive = max(ROOT.glob("dist/funfair-*-linux-*.tar.gz"), key=lambda it: it.stat().st_mtime)
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    return folder / "funfair"


@pytest.fixture
def bare(tmp_path, home):
    """An environment with nothing in it: no PATH, so no Python."""
    return {"PATH": "", "HOME": str(tmp_path), "FUNFAIR_HOME": str(home), "LC_ALL": "C.UTF-8"}


@pytest.fixture
def funfair(bundle, bare, tmp_path):
    def run(*arguments, status=0):
        command = [bundle / "funfair", *arguments]
        done = subprocess.run(command, env=bare, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    return run


def mapped_files(process):
    return set(re.findall(r" (/.*)", Path(f"/proc/{process}/maps").read_text()))


def helpers_of(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [child for task in tasks for child in task.read_text().split()]


def wins(home):
    with closing(sqlite3.connect(home / "progress.sqlite3")) as store:
        return store.execute("SELECT game FROM results").fetchall()


def test_every_shipped_file_is_there_and_sound(funfair, bundle):
    shipped = [it for it in ROOT.glob("levels/**/*") if it.suffix in (".txt", ".replay")]
    report = json.loads(funfair("check", "--json", "--strict", bundle / "_internal/funfair/levels"))
    assert report["total"]["ok"] == len(shipped)
    assert re.fullmatch(r"funfair \d+\.\d+\.\d+\n", funfair("--version"))


@pytest.mark.parametrize("game", ["gravity", "crab", "noisettes"])
def test_it_makes_proves_packs_and_films_a_level(funfair, tmp_path, game):
    funfair("generate", game, "a.txt", "--seed", "1", "--difficulty", "easy")
    funfair("solve", "a.txt", "--replay", "a.replay")
    assert funfair("pack", "a.pack", "a.txt") == "a.pack: 1 level, all proven\n"
    funfair("export", "a.replay", "a.gif", "--frames", "1-3", "--scale", "0.25")
    with Image.open(tmp_path / "a.gif") as film:
        assert len(film.convert("RGB").getcolors()) > 20


@pytest.mark.parametrize("kind", ["gif", "webp", "png", "svg", "json", "lottie"])
def test_it_exports_text_and_pictures_as_the_checkout_does(funfair, bare, tmp_path, kind):
    photo = Image.new("RGB", (40, 40), "red")
    photo.paste(Image.effect_mandelbrot((20, 40), (-2, -1, 1, 1), 30))
    photo.save(tmp_path / "a.jpg", icc_profile=profile_with_red_and_blue_swapped())
    (tmp_path / "words.svg").write_bytes(svg('<text y="20" font-family="Nunito">Hi</text>'))
    shutil.copy(ROOT / "levels/lessons/balloon.svg", tmp_path)
    film = (
        "frames: 3\nspeed: 9\nText\ntext: Été\nImage\nfile: a.jpg\nx: 90\nImage\nfile: balloon.svg"
    )
    (tmp_path / "a.txt").write_bytes(
        f"{film}\ny: 50\nMove\nstart: 1\nend: 3\nx: 9\nImage\nfile: words.svg\n".encode("cp1252")
    )
    (warning,) = funfair("export", "a.txt", f"bundle.{kind}").splitlines()
    assert "read as Windows-1252, which gives 'Été'" in warning
    command = [sys.executable, "-m", "funfair.app", "export", "a.txt", f"checkout.{kind}"]
    subprocess.run(command, env=bare, cwd=tmp_path, check=True)
    assert (tmp_path / f"bundle.{kind}").read_bytes() == (
        tmp_path / f"checkout.{kind}"
    ).read_bytes()


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.wav", "pcm_s16le"), ("a.mp3", "mp3"), ("a.flac", "flac"), ("a.ogg", "libopus")],
)
def test_it_decodes_sounds(funfair, tmp_path, name, codec):
    av = pytest.importorskip("av")
    with av.open(tmp_path / name, "w") as file:
        stream = file.add_stream(codec, rate=48_000)
        frame = av.AudioFrame("s16", "stereo", 48_000)
        frame.sample_rate = 48_000
        frame.planes[0].update(steady(1000, seconds=1))
        file.mux([*stream.encode(frame), *stream.encode(None)])
    (tmp_path / "a.txt").write_text(f"frames: 30\nspeed: 9\nCircle\nr: 9\nSound\nfile: {name}\n")
    assert json.loads(funfair("check", "--json", "--strict", "a.txt"))["total"]["ok"] == 1


def test_it_has_the_opus_decoder_and_no_multimedia_from_qt(bundle):
    assert list(bundle.glob("_internal/sdl2dll/dll/libopusfile*"))
    assert list(bundle.rglob("*Multimedia*")) == []


def test_it_says_that_video_is_not_in_it_in_either_language(funfair, tmp_path):
    (tmp_path / "a.txt").write_text("frames: 3\nspeed: 9\nCircle\nr: 9")
    assert "not in this download" in funfair("export", "a.txt", "a.mp4", status=1)
    assert "téléchargement" in funfair("export", "a.txt", "a.mp4", "--language", "fr", status=1)


def test_its_shortcut_starts_the_bundle(funfair, bundle, tmp_path):
    funfair("install-shortcut")
    entry = (tmp_path / ".local/share/applications/funfair.desktop").read_text()
    assert f'Exec="{bundle / "funfair"}" --window %f' in entry


def test_it_has_the_licence_of_each_library(bundle):
    named = {it.name.lower() for it in (bundle / "licences").iterdir() if any(it.rglob("*"))}
    assert named >= {
        "funfair",
        "python",
        "qt",
        "pillow",
        "attrs",
        "polib",
        "pysdl2",
        "sdl",
        "pyinstaller",
    }
    listing = (bundle / "licences/README.txt").read_text()
    loose = [it.name for it in bundle.glob("_internal/lib*") if not it.is_symlink()]
    assert loose and [it for it in loose if it not in listing and "python" not in it] == []


def test_its_window_plays_with_sound_proves_and_shows_every_tab(
    bundle, bare, funfair, server, desktop, home, tmp_path
):
    bare |= {name: desktop[name] for name in ("DISPLAY", "PULSE_SERVER", "PIPEWIRE_REMOTE")}
    (tmp_path / "drop.txt").write_text(LEVEL)
    options = {"env": bare, "cwd": tmp_path, "stderr": subprocess.PIPE}
    with (
        device(tmp_path / "recording") as has_heard,
        running([bundle / "funfair", "drop.txt"], **options) as window,
    ):
        focus(desktop, "Funfair$")
        wait_for("SDL", lambda: any("libSDL2" in it for it in mapped_files(window.pid)))
        xdotool(desktop, "keydown", "Down")
        assert wait_for("a win", lambda: wins(home)) == [("gravity",)]
        xdotool(desktop, "keyup", "Down")
        wait_for("sound", has_heard)

        # The editor proves it in a process of its own, and a saved level then has the proof.
        def save_and_look():
            xdotool(desktop, "key", "ctrl+s")
            return any("proof:" in it.read_text() for it in home.glob("levels/**/*.txt"))

        xdotool(desktop, "key", "F5")
        wait_for("the speaker and the prover", lambda: len(helpers_of(window)) == 2)
        wait_for("the proof", save_and_look)

        for number, tab in enumerate(("animation", "get_home", "crab", "gravity", "noisettes"), 1):
            xdotool(desktop, "key", f"ctrl+{number}")
            wait_for(tab, lambda it=tab: f"last_tab={it}" in (home / "preferences.ini").read_text())
        funfair(bundle / "_internal/funfair/levels/crab/whole-game.replay")  # which is handed over
        wait_for("the replay", lambda: "whole-game" in (home / "preferences.ini").read_text())

        in_use = set().union(*map(mapped_files, (window.pid, *helpers_of(window))))
        outside = {it for it in in_use if not it.startswith(str(bundle))}
        assert [it for it in outside if "python" in it or it.startswith(str(ROOT))] == []
        xdotool(desktop, "key", "ctrl+q")
        assert window.wait(30) == 0
        assert window.stderr.read() == ""
    assert not (home / "funfair.log").exists()
