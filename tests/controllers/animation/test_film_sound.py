"""What the speaker is told while a film plays. test_speaker.py listens to the real one."""

from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest
from sound_films import steady, write_film

from funfair.controllers.animation import film_sound
from funfair.controllers.services.speaker_process import SpeakerProcess
from funfair.models.gravity import cutscenes
from funfair.models.sounds.orders import ForgetRecording, KeepRecording, PlayFilm, StopFilm
from funfair.models.sounds.recording import SAMPLE_RATE

FILM = """\
frames: 50
speed: 10

Sound
file: voice.wav
start: 11

Sound
file: voice.wav
start: 41
volume: 50%
"""
TICK = 0.02


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for the speaker's process and for the system's clock."""
    speaker = SimpleNamespace(orders=[], now=0.0, is_getting_ready=False, film=None)

    def send(_process, order):
        speaker.orders.append(order)
        if isinstance(order, PlayFilm):
            speaker.film = order
        elif isinstance(order, StopFilm):
            speaker.film = None

    monkeypatch.setattr(SpeakerProcess, "send", send)
    monkeypatch.setattr(SpeakerProcess, "wake", lambda _process: True)
    monkeypatch.setattr(
        SpeakerProcess, "is_getting_ready", property(lambda _process: speaker.is_getting_ready)
    )
    monkeypatch.setattr(film_sound, "perf_counter", lambda: speaker.now)
    return speaker


@pytest.fixture
def playback(speaker, app, tmp_path):
    app.open(write_film(tmp_path, FILM, {"voice.wav": steady(1000, seconds=2)}))
    run(app, speaker, 0.5)
    return app.tab.playback


def run(app, speaker, seconds, step=TICK):
    for _ in range(round(seconds / step)):
        speaker.now += step
        app.run(step, step=step)


def sent(speaker, kind):
    return [order for order in speaker.orders if isinstance(order, kind)]


def is_in_sync(speaker, playback):
    heard = speaker.film.playhead.sample_at(speaker.now) / SAMPLE_RATE
    return heard == pytest.approx(playback.state.seconds, abs=0.001)


def test_a_film_without_sound_says_nothing_to_the_speaker(speaker, app):
    run(app, speaker, 1)
    assert app.tab.playback.frame > 1
    assert speaker.orders == []


def test_sounds_are_placed_cut_and_sent_once(app, speaker, playback):
    run(app, speaker, 2)
    (recording,) = sent(speaker, KeepRecording)
    (film,) = sent(speaker, PlayFilm)
    assert [(sound.number, sound.samples, sound.volume) for sound in film.sounds] == [
        (recording.number, range(SAMPLE_RATE, 3 * SAMPLE_RATE), 1),
        (recording.number, range(4 * SAMPLE_RATE, 5 * SAMPLE_RATE), 0.5),
    ]
    assert is_in_sync(speaker, playback)


def test_sound_follows_a_pause_a_seek_a_stall_and_the_end(app, speaker, playback):
    app.press("Space")
    playback.seek(5)
    run(app, speaker, 1)
    assert speaker.film is None
    app.press("Space")
    run(app, speaker, 0.1)
    assert is_in_sync(speaker, playback)
    playback.seek(20)
    assert is_in_sync(speaker, playback)
    film = speaker.film
    run(app, speaker, 2, step=2)
    assert speaker.film is film
    assert is_in_sync(speaker, playback)
    run(app, speaker, 2)
    assert speaker.film is None


@pytest.mark.parametrize("looped_frames", [None, range(11, 21)])
def test_sound_goes_round_with_the_picture(app, speaker, playback, looped_frames):
    app.press("L")
    playback.state.looped_frames = looped_frames
    run(app, speaker, 12.1)
    assert is_in_sync(speaker, playback)
    assert len(sent(speaker, PlayFilm)) <= 3


@pytest.mark.parametrize(("off", "on"), [("Up", "Down"), ("Down", "Up"), ("Ctrl+M", "Ctrl+M")])
def test_another_speed_and_mute_are_silent(app, speaker, playback, off, on):
    app.press(off)
    run(app, speaker, TICK)
    assert speaker.film is None
    app.press(on)
    run(app, speaker, TICK)
    assert is_in_sync(speaker, playback)


def test_leaving_the_tab_is_silent(app, speaker, playback):
    app.go_to("crab")
    assert speaker.film is None
    app.go_to("animation")
    run(app, speaker, 0.1)
    assert is_in_sync(speaker, playback)


def test_another_film_silences_the_sound_and_frees_it(app, speaker, playback, tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("frames: 50\n")
    app.open(other)
    assert speaker.film is None
    assert sent(speaker, ForgetRecording) == [ForgetRecording(speaker.orders[0].number)]


def test_typing_neither_sends_the_recording_again_nor_interrupts_it(app, speaker, playback):
    app.press("Ctrl+E")
    playback.play()
    run(app, speaker, 0.14)
    speaker.orders.clear()
    renderer = playback.scene.renderer
    QTest.keyClicks(app.tab.studio.editor, "  ")
    app.qtbot.waitUntil(
        lambda: playback.scene.renderer is not renderer and not app.tab.preview.busy
    )
    run(app, speaker, 0.1)
    assert speaker.orders == []
    assert is_in_sync(speaker, playback)


def test_the_picture_waits_for_the_speaker_but_not_for_ever(app, speaker, playback):
    speaker.is_getting_ready = True
    playback.seek(1)
    playback.play()
    run(app, speaker, 1)
    assert (playback.frame, speaker.film) == (1, None)
    run(app, speaker, 1)
    assert playback.frame > 1
    assert is_in_sync(speaker, playback)


def test_the_sound_gets_a_head_start_so_that_its_first_moment_is_heard(app, speaker, playback):
    playback.seek(11)
    playback.play()
    run(app, speaker, TICK)
    assert speaker.film.playhead.sample_at(speaker.now + 0.025) < SAMPLE_RATE
    run(app, speaker, 0.1)
    assert is_in_sync(speaker, playback)


def test_a_cutscene_is_heard_until_it_is_skipped(app, speaker, playback, monkeypatch):
    film = playback.scene.renderer.animation
    monkeypatch.setattr(cutscenes, "read_cutscene", lambda _name: film)
    player = app.go_to("gravity").player.cutscenes
    player.play("any", then=lambda: None)
    run(app, speaker, 0.1)
    assert len(speaker.film.sounds) == 2
    player.skip()
    assert speaker.film is None
