"""How far a film's sound is from its picture, on a PulseAudio server's null sink."""

import os
import pickle
import struct
import subprocess
import sys
from array import array
from statistics import median
from threading import Thread
from time import perf_counter, sleep

import pytest
from measuring import report, seconds, side_by_side
from PySide6.QtCore import QEventLoop, QTimer
from sound_films import steady, write_film
from sound_server import LISTEN, device
from x11 import running

from funfair.app.gui import THREAD_SWITCH_SECONDS
from funfair.controllers.animation.film_sound import FilmSound
from funfair.controllers.play.clock import Clock
from funfair.models.sounds.cue import SoundCue, samples_of
from funfair.models.sounds.recording import SAMPLE_RATE, Recording

FPS = 25
SECONDS = 30
LONG_PLAY_SECONDS = int(os.environ.get("FUNFAIR_SYNC_SECONDS", "5"))
MOST_MILLISECONDS = 40
LEAST_SHARE_IN_TIME = 0.8  # the frame or two after a stall, a seek or a lap may be late
LONGEST_TAIL_MILLISECONDS = 60
FILM = f"""\
frames: {SECONDS * FPS}
speed: {FPS}
size: 640, 360

Sound
file: ruler.wav

Circle
r: 30
y: 180
effect
Move
start: 1
end: {SECONDS * FPS}
x: 640
"""
PAIR = struct.Struct("<hh")
BASE = 1000


def ruler():
    """Return a sound in which each pair of samples spells its own place. Silence spells none."""
    samples = array("h")
    for place in range(SECONDS * SAMPLE_RATE):
        samples.extend(divmod(place + BASE, BASE))
    return samples.tobytes()


def listen(pipe, heard):
    """Note the time and the place of the sound, for each millisecond that the sink plays.

    The sink plays steadily, but a busy machine delivers late. So each second is timed by whichever
    of its milliseconds came most promptly.
    """
    size = PAIR.size * SAMPLE_RATE // 1000
    arrivals = []
    while len(chunk := pipe.read(size)) == size:
        arrivals.append((perf_counter(), *PAIR.unpack_from(chunk)))
    for first in range(0, len(arrivals), 1000):
        second = list(enumerate(arrivals[first : first + 1000]))
        start = min(time - index / 1000 for index, (time, _, _) in second)
        for index, (_, high, low) in second:
            if high:
                heard.append((start + index / 1000, high * BASE + low - BASE))


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def offsets(shown, heard):
    """Return the milliseconds from the time of each frame to the start of its sound."""
    heard_in = {}
    for time, place in heard:
        heard_in.setdefault(place * FPS // SAMPLE_RATE + 1, []).append((time, place))
    found = []
    for painted, frame in shown:
        first = samples_of(range(frame, frame + 1), FPS).start
        nearby = [pair for pair in heard_in.get(frame, ()) if abs(pair[0] - painted) < 0.4]
        if nearby:
            time, place = nearby[0]
            found.append((time - (place - first) / SAMPLE_RATE - painted) * 1000)
    return found


def test_sound_stays_with_the_picture(server, app, tmp_path, monkeypatch, request):
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)  # as in the real app
    playback = app.tab.playback
    playback.pause()
    monkeypatch.setattr(Clock, "by_hand", False)
    app.services.preferences.volume = 100
    path = write_film(tmp_path, FILM, {"ruler.wav": ruler()})
    due = []
    shown = []
    heard = []
    pauses = []

    def note_frame():
        """Paint a new frame now, rather than a moment later, and note when that is done."""
        if playback.playing and playback.frame != note_frame.last:
            into_frame = playback.state.seconds - (playback.frame - 1) / FPS
            due.append((perf_counter() - into_frame, playback.frame))
            app.tab.page.stage.viewport().repaint()
            shown.append((perf_counter(), playback.frame))
        note_frame.last = playback.frame

    def start():
        app.open(path)
        app.qtbot.waitUntil(lambda: len(shown) >= 2 * FPS, timeout=30_000)

    def pause():
        for _ in range(4):
            playback.pause()
            pauses.append(perf_counter())
            wait(0.5)
            playback.play()
            wait(0.5)

    def seek():
        for frame in (500, 40, 333, 610, 7):
            playback.seek(frame)
            wait(0.6)

    def loop():
        playback.state.looped_frames = range(101, 126)
        playback.seek(101)
        wait(3)
        playback.state.looped_frames = None

    def stall():
        for _ in range(3):
            sleep(0.6)
            wait(0.6)

    def play_on():
        playback.state.looping = True
        wait(LONG_PLAY_SECONDS)

    note_frame.last = 1
    playback.moved.connect(note_frame)
    ends = {}
    monitor = [*LISTEN, "--latency-msec=2"]
    with device(tmp_path / "recording"), running(monitor, stdout=subprocess.PIPE) as parec:
        pipe = os.fdopen(os.dup(parec.stdout.fileno()), "rb")
        listener = Thread(target=listen, args=(pipe, heard))
        listener.start()
        for action in (start, pause, seek, loop, stall, play_on):
            action()
            ends[action.__name__] = len(shown)
        wait(0.3)
        playback.pause()
    listener.join()
    pipe.close()

    print("\nMilliseconds from a frame's painting to its sound: least, median, most")
    first = 0
    medians = []
    shares_in_time = []
    for name, end in ends.items():
        found = offsets(shown[first:end], heard)
        assert found, f"nothing was heard through {name}"
        within = sum(1 for offset in found if abs(offset) <= MOST_MILLISECONDS)
        figures = f"{min(found):+.0f}, {median(found):+.0f}, {max(found):+.0f}"
        print(f"{name}: {figures}; {within} of {end - first} frames within {MOST_MILLISECONDS}")
        # On a busy machine the picture is painted late. This figure leaves that out.
        after_due = median(offsets(due[first:end], heard))
        print(f"    from when the frame is due, the median is {after_due:+.0f}")
        medians += [abs(median(found)), abs(after_due)]
        shares_in_time.append(within / (end - first))
        first = end
    tails = []
    for paused in pauses:
        last_heard = max(time for time, _ in heard if time < paused + 0.4)
        tails.append((last_heard - paused) * 1000)
    print(f"Sound goes on after a pause for {median(tails):.0f} ms, at most {max(tails):.0f}")
    assert max(medians) <= MOST_MILLISECONDS
    assert min(shares_in_time) >= LEAST_SHARE_IN_TIME
    assert median(tails) <= LONGEST_TAIL_MILLISECONDS


@pytest.fixture
def plugged_in(server, tmp_path):
    with device(tmp_path / "recording"):
        yield


def test_a_long_recording_never_holds_the_window(plugged_in, app):
    recording = Recording(steady(1000, seconds=600))
    cue = SoundCue(index=0, recording=recording, frames=range(1, 10), volume=1)
    speaker = app.services.sounds.speaker
    speaker.wake()
    app.qtbot.waitUntil(lambda: not speaker.is_getting_ready, timeout=30_000)

    def hand_over():
        """Return the window's longest stall, and the time until the speaker has the recording."""
        sound = FilmSound(app.services.sounds, app.tab.playback.state)
        start = perf_counter()
        stalls = [seconds(lambda: sound.load([cue])), seconds(sound.get_ready)]
        while speaker.is_getting_ready:
            stalls.append(seconds(lambda: sleep(0.001)))
        whole = perf_counter() - start
        assert speaker.wake() and speaker.starts == 1, "the speaker is not running"
        sound.load([])
        return max(stalls), whole

    # A stall of Funfair's making comes every time, and one of the machine's doesn't.
    stalls, wholes = zip(*(hand_over() for _ in range(3)), strict=True)
    (copying,) = side_by_side(lambda: pickle.dumps(recording.samples), rounds=3)
    report("Longest stall, against copying the recording", min(stalls), copying, at_most=0.5)
    report("Ten minutes of sound reach the speaker", min(wholes), copying, at_most=5)
