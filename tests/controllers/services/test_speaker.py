"""The real speaker, with a PulseAudio server of the test's own whose device comes and goes."""

import subprocess
import sys
from array import array
from ctypes.util import find_library

import pytest
from PySide6.QtCore import QTimer
from sound_films import steady, write_film
from sound_server import device, sound_server

from funfair.controllers.animation.player_window import PlayerWindow
from funfair.controllers.services import speaker_process
from funfair.models.animation.reading.reader import read_animation
from funfair.models.sounds.orders import GetReady

PATIENCE = 30_000


def streams():
    return subprocess.check_output(["pactl", "list", "short", "sink-inputs"])


def levels(recording, count=None):
    """Return the values of all the samples that have been heard, or of the last few."""
    heard = recording.read_bytes()
    samples = array("h", heard[: len(heard) // 4 * 4])
    return set(samples if count is None else samples[-count:])


def wait_for_level(app, recording, level):
    """Play, but so slowly that the film never ends, until the device has settled on a level."""

    def has_settled():
        app.run(0.01, step=0.01)
        return levels(recording, 4800) == {level}

    app.qtbot.waitUntil(has_settled, timeout=PATIENCE)


def play_two_sounds(app, folder):
    sounds = {"low.wav": steady(1000, seconds=5), "high.wav": steady(4000, seconds=5)}
    text = "frames: 40\nspeed: 10\n\nSound\nfile: low.wav\n\nSound\nfile: high.wav\nvolume: 50%\n"
    app.services.preferences.volume = 100
    app.services.preferences.loop = True
    app.open(write_film(folder, text, sounds))


def test_sound_comes_back_with_the_device_and_never_hangs_without_one(server, app, tmp_path):
    sounds = app.services.sounds
    for _ in range(2):
        with device(tmp_path / "recording") as has_heard:
            app.qtbot.waitUntil(lambda: sounds.play("win") or has_heard(), timeout=PATIENCE)
        for name in ("win", "drop"):
            app.qtbot.wait(200)
            sounds.play(name)


@pytest.mark.every_version
def test_music_reaches_the_device_and_mute_ends_it(server, app, tmp_path):
    recording = tmp_path / "recording"
    with device(recording) as has_heard:
        app.go_to("noisettes")
        app.qtbot.waitUntil(has_heard, timeout=PATIENCE)
        app.press("Ctrl+M")
        app.qtbot.waitUntil(lambda: not streams(), timeout=PATIENCE)


@pytest.mark.every_version
def test_a_films_sounds_are_mixed_and_follow_the_volume_and_pause(server, app, tmp_path):
    recording = tmp_path / "recording"
    with device(recording):
        play_two_sounds(app, tmp_path)
        wait_for_level(app, recording, 3000)
        app.services.preferences.volume = 50
        wait_for_level(app, recording, 750)
        app.tab.playback.pause()
        wait_for_level(app, recording, 0)
    assert levels(recording) == {0, 750, 3000}


def test_music_gives_way_to_a_film(server, app, tmp_path):
    recording = tmp_path / "recording"
    with device(recording):
        play_two_sounds(app, tmp_path)
        app.services.sounds.play_music("grove")
        wait_for_level(app, recording, 3000)
        app.tab.playback.pause()
        app.qtbot.waitUntil(lambda: len(levels(recording, 4800)) > 100, timeout=PATIENCE)


def test_a_film_is_heard_once_there_is_a_server_and_again_after_losing_it(socket, app, tmp_path):
    play_two_sounds(app, tmp_path)
    speaker = app.services.sounds.speaker
    app.qtbot.waitUntil(lambda: not speaker.is_getting_ready, timeout=PATIENCE)
    app.run(1)
    assert app.tab.playback.frame > 1
    for _ in range(2):
        with sound_server(socket), device(tmp_path / "recording"):
            wait_for_level(app, tmp_path / "recording", 3000)
        socket.unlink(missing_ok=True)


def test_film_and_music_go_on_after_the_speaker_crashes(server, app, tmp_path, monkeypatch):
    monkeypatch.setattr(speaker_process, "RESTART_SECONDS", 0)
    recording = tmp_path / "recording"
    with device(recording):
        play_two_sounds(app, tmp_path)
        app.services.sounds.play_music("grove")
        wait_for_level(app, recording, 3000)
        app.services.sounds.speaker._run.process.kill()
        app.qtbot.waitUntil(lambda: levels(recording, 4800) == {0}, timeout=PATIENCE)
        wait_for_level(app, recording, 3000)
        app.tab.playback.pause()
        app.qtbot.waitUntil(lambda: len(levels(recording, 4800)) > 100, timeout=PATIENCE)


def test_the_player_window_is_heard_and_lets_go_as_it_closes(server, qtbot, tmp_path):
    path = write_film(
        tmp_path, "frames: 400\nspeed: 10\n\nSound\nfile: a.wav\n", {"a.wav": steady(1000, 40)}
    )
    player = PlayerWindow(read_animation(path.read_text(), tmp_path).value, "film")
    with device(tmp_path / "recording") as has_heard:
        timer = QTimer(player.window, interval=50)
        timer.timeout.connect(lambda: has_heard() and player.window.close())
        timer.start()
        player.run()
        timer.stop()
        assert has_heard()
        qtbot.waitUntil(lambda: not streams(), timeout=PATIENCE)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does SDL need libpulse")
def test_without_the_library_play_goes_on_in_silence(socket, app, monkeypatch, tmp_path, capfd):
    (tmp_path / "libpulse.so.0").touch()  # the loader finds this first, and can't load it
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    tab = app.go_to("noisettes")
    app.press("Left", "Space", "Up", "Up")
    assert tab.player.attempt.position.won
    speaker = app.services.sounds.speaker
    speaker.send(GetReady())
    app.qtbot.waitUntil(lambda: not speaker.is_getting_ready, timeout=PATIENCE)
    assert speaker.wake()
    assert speaker.starts == 1
    assert capfd.readouterr() == ("", "")


def test_a_speaker_that_cannot_load_sdl_is_not_started_again(socket, app, monkeypatch, tmp_path):
    (tmp_path / "sdl2.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(speaker_process, "RESTART_SECONDS", 0)
    speaker = app.services.sounds.speaker
    app.qtbot.waitUntil(lambda: not speaker.wake(), timeout=PATIENCE)
    assert speaker.starts == 1


@pytest.mark.skipif(not find_library("asound"), reason="needs ALSA")
@pytest.mark.parametrize("is_asked_for", [False, True])
def test_with_no_server_alsa_is_used_only_if_asked_for(
    socket, app, monkeypatch, user_folder, is_asked_for
):
    card = user_folder / "card"
    settings = f'pcm.!default {{ type file slave.pcm "null" file "|head -c 99 >{card}" }}'
    (user_folder / ".asoundrc").write_text(settings)
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    if not is_asked_for:
        monkeypatch.delenv("SDL_AUDIODRIVER")
    speaker = app.services.sounds.speaker
    speaker.wake()
    speaker.send(GetReady())
    app.qtbot.waitUntil(lambda: not speaker.is_getting_ready, timeout=PATIENCE)
    app.qtbot.wait(200)
    app.qtbot.waitUntil(lambda: card.exists() == is_asked_for, timeout=PATIENCE)
