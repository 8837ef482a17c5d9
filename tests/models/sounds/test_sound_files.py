"""A `Sound`'s file is decoded on time, or else is one warning at its line."""

import math
import os
import random
import struct
import subprocess
import sys

import pytest
from pictures import saved, square
from PIL import Image
from sound_files import TONE_HERTZ, encoded, left_of, loud_span, tone, wav

from funfair.models.animation.arriving.additions import pasted_elements, sound_of
from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.script import Script
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values import sounds
from funfair.models.helpers.pool import HelperCrashError, HelperTimeoutError
from funfair.models.sounds import decoder_process, peaks, sdl_decoder, sound_reader
from funfair.models.sounds.mixing import mixed
from funfair.models.sounds.recording import Recording, SoundError, TooLongError
from funfair.models.sounds.sound_stream import SoundStream, read_stream
from funfair.models.sounds.sync import PlacedSound
from funfair.models.text.problems import ReadError

HEADER = "frames: 30\nspeed: 10\nCircle\nr: 9\n"
FILE_LINE = 6
KINDS = ["wav", "vorbis", "opus", "mp3", "flac", "ogg flac"]


def read(folder, *names):
    return read_animation(HEADER + "".join(f"Sound\nfile: {name}\n" for name in names), folder)


def heard(folder, data, name="voice.bin"):
    (folder / name).write_bytes(data)
    loaded = read(folder, name)
    assert not loaded.warnings
    (cue,) = loaded.value.cues()
    return cue.recording


def warning_of(folder, data=None, name="voice.wav"):
    if data is not None:
        (folder / name).write_bytes(data)
    loaded = read(folder, name)
    (warning,) = loaded.warnings
    assert warning.line == FILE_LINE and not loaded.value.cues()
    return warning.message


def fresh_wav(seconds=0.1):
    """Return a WAV that no other test has had decoded."""
    return wav([byte / 512 for byte in os.urandom(round(seconds * 8000))], 8000)


@pytest.fixture
def jobs(monkeypatch):
    """The jobs that the decoder is given."""
    given = []
    run = sound_reader._decoders.run
    monkeypatch.setattr(sound_reader._decoders, "run", lambda *job: given.append(job) or run(*job))
    return given


@pytest.mark.every_version
@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_known_by_its_bytes_and_is_on_time(tmp_path, kind):
    recording = heard(tmp_path, encoded(kind))
    start, end = loud_span(left_of(recording.samples))
    assert start == pytest.approx(0.25, abs=0.002) and end == pytest.approx(1, abs=0.005)
    assert recording.data == encoded(kind)


@pytest.mark.parametrize("rate", [22050, 44100])
def test_an_mp3_that_does_not_give_its_delay_is_on_time(tmp_path, rate):
    recording = heard(tmp_path, encoded("mp3", rate, write_xing="0"))
    assert loud_span(left_of(recording.samples))[0] == pytest.approx(0.25, abs=0.002)


@pytest.mark.parametrize(
    "form",
    [
        {"bits": 8, "rate": 8000},
        {"bits": 24, "rate": 96000},
        {"bits": 32, "channels": 2},
        {"bits": 32, "is_float": True},
        {"bits": 64, "is_float": True, "channels": 2},
        {"channels": 6, "rate": 22050},
    ],
    ids=str,
)
def test_every_kind_of_wav_is_heard_alike(tmp_path, form):
    levels = left_of(heard(tmp_path, wav(tone(form.get("rate", 44100)), **form)).samples)
    assert len(levels) == pytest.approx(48000, abs=5)
    assert max(levels) == pytest.approx(0.5, abs=0.02)
    assert loud_span(levels)[0] == pytest.approx(0.25, abs=0.001)


@pytest.mark.parametrize("rate", [22050, 44100])
def test_mp3_files_that_were_joined_are_all_heard(tmp_path, rate):
    start, end = loud_span(left_of(heard(tmp_path, encoded("mp3", rate) * 3).samples))
    assert start == pytest.approx(0.25, abs=0.002) and end > 3


@pytest.mark.parametrize("size", [b"\xff" * 4, bytes(4)])
def test_a_wav_that_was_written_to_a_pipe_is_heard(tmp_path, size):
    data = encoded("wav")
    piped = data[:4] + size + data[8:40] + size + data[44:]
    assert heard(tmp_path, piped).seconds == 1


def test_the_tags_after_an_empty_wav_are_not_heard(tmp_path):
    body = wav([])[8:] + b"LIST\4\0\0\0INFO"
    assert "is empty" in warning_of(tmp_path, b"RIFF" + struct.pack("<I", len(body)) + body)


@pytest.mark.parametrize("kind", ["flac", "ogg flac"])
def test_a_flac_that_hides_its_length_is_refused_before_it_is_decoded(monkeypatch, kind):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    data = bytearray(encoded(kind))
    length = data.index(b"fLaC") + 22
    data[length : length + 4] = bytes(4)
    stream = read_stream(bytes(data))
    assert len(sdl_decoder.decode(stream, most_seconds=1)) == 4 * 48000
    monkeypatch.delattr(sdl_decoder, "_samples")
    with pytest.raises(TooLongError):
        sdl_decoder.decode(stream, most_seconds=0.7)


def test_a_sounds_peaks_are_ready_once_it_is_read(tmp_path, monkeypatch):
    recording = heard(tmp_path, fresh_wav())
    monkeypatch.delattr(peaks, "Peaks")
    assert peaks.peaks_of(recording).columns(0, 1, 1) > [0]


@pytest.mark.parametrize("kind", ["wav", "flac"])
def test_resampling_neither_drifts_nor_clicks_between_blocks(kind, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(sdl_decoder, "_SECONDS_A_BLOCK", 1)
    data = wav(tone(seconds=3)) if kind == "wav" else encoded(kind)
    levels = left_of(sdl_decoder.decode(read_stream(data), most_seconds=9))
    for place in range(13000, len(levels) - 100):
        assert abs(levels[place] - math.sin(math.tau * TONE_HERTZ * place / 48000) / 2) < 0.002


@pytest.mark.slow
def test_the_longest_sound_is_decoded_within_the_memory_limit_and_the_decoder_then_ends(tmp_path):
    second = wav(tone(1000), 1000, bits=8)
    piped = second[:40] + b"\xff" * 4 + second[44:] * sounds.MAX_SOUND_MINUTES * 60
    assert heard(tmp_path, piped).seconds == 600
    assert not sound_reader._decoders.running


def test_the_decoders_errors_are_answers(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    flac = encoded("flac")
    assert isinstance(decoder_process._decode((read_stream(flac), 0.5)), TooLongError)
    assert isinstance(decoder_process._decode((read_stream(flac[:-9000]), 9)), SoundError)
    assert isinstance(decoder_process._decode((SoundStream(b"junk" * 9, 96000, 0), 9)), SoundError)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.001, 0.02, 0.6])
def test_a_sound_that_is_cut_short_is_a_warning(tmp_path, kind, share):
    data = encoded(kind)
    assert "cut short" in warning_of(tmp_path, data[: max(round(len(data) * share), 13)])


@pytest.mark.parametrize("kind", KINDS)
def test_scrambled_bytes_give_a_sound_or_one_warning(tmp_path, kind):
    chance = random.Random(kind)
    for _ in range(8):
        data = bytearray(encoded(kind))
        for _ in range(4):
            data[chance.randrange(chance.choice([60, len(data)]))] = chance.randrange(256)
        (tmp_path / "a").write_bytes(data)
        loaded = read(tmp_path, "a")
        assert len(loaded.warnings) + len(loaded.value.cues()) == 1


def vorbis_with(place, replacement):
    data = bytearray(encoded("vorbis"))
    place += data.index(b"\x01vorbis")
    data[place : place + len(replacement)] = replacement
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "is empty"),
        (lambda: wav([]), "is empty"),
        (lambda: b"some words", "is not a WAV, Ogg, MP3 or FLAC"),
        (lambda: encoded("m4a"), "M4A/MP4 format: save it as WAV"),
        (lambda: encoded("aac"), "AAC format: save it as WAV"),
        (lambda: saved(Image.new("RGB", (4, 4))), "show it with an Image"),
        (lambda: square("red"), "show it with an Image"),
        (lambda: wav([0.0] * 9, rate=1), "samples a second"),
        (lambda: vorbis_with(11, b"\6"), "save it in stereo"),
        (lambda: encoded("vorbis") * 2, "several Vorbis sounds"),
        (lambda: vorbis_with(0, b"\x80theora"), "not a Vorbis or Opus sound"),
    ],
)
def test_any_other_file_is_a_warning_that_says_what_it_is(tmp_path, make, words):
    assert words in warning_of(tmp_path, make())


def test_a_sound_is_under_the_rules_of_a_picture(tmp_path):
    film = tmp_path / "film"
    film.mkdir()
    (tmp_path / "out.wav").write_bytes(encoded("wav"))
    (film / "voice.wav").write_bytes(encoded("wav"))
    assert "outside" in warning_of(film, name="../out.wav")
    assert "full path" in warning_of(film, name=tmp_path / "out.wav")
    assert "URL" in warning_of(film, name="file:///out.wav")
    assert "voice.wav" in warning_of(film, name="vioce.wav")
    assert "no folder" in warning_of(None)
    (warning,) = read_animation(HEADER + "Sound\n").warnings
    assert "nothing is heard" in warning.message


def test_a_sound_on_a_line_that_is_skipped_is_still_an_input(tmp_path):
    film = read_animation(HEADER + "Sound\nflie: voice.mp3\n", tmp_path).value
    assert film.inputs == (tmp_path / "voice.mp3",)


def test_a_small_file_that_lasts_hours_is_refused_by_its_header_once(tmp_path, jobs):
    data = bytearray(encoded("flac"))
    data[22:26] = struct.pack(">I", 5 * 3600 * 44100)
    for _ in range(2):
        assert "limit of 10 minutes" in warning_of(tmp_path, data)
    assert len(jobs) == 1


@pytest.mark.parametrize(
    ("limit", "value", "words", "refused"),
    [
        ("MAX_SOUND_MEGABYTES", 0.01, "limit of 0.01 MB", 2),
        ("MAX_SOUND_MEGABYTES_IN_ALL", 0.02, "0.02 MB in all", 1),
        ("MAX_SOUND_MINUTES", 0.01, "limit of 0.01 minutes", 2),
        ("MAX_SOUND_MINUTES_IN_ALL", 0.02, "0.02 minutes in all", 1),
    ],
)
def test_limits_count_each_file_once(tmp_path, monkeypatch, limit, value, words, refused):
    monkeypatch.setattr(sounds, limit, value)
    for name in "ab":
        (tmp_path / name).write_bytes(fresh_wav(seconds=1))
    assert len(read(tmp_path, "a", "b").warnings) == refused
    assert words in read(tmp_path, "a", "b").warnings[-1].message
    assert len(read(tmp_path, "a", "./a").warnings) == 2 * (refused - 1)


def test_only_a_file_that_has_changed_is_decoded_again(tmp_path, jobs):
    first = heard(tmp_path, fresh_wav())
    assert read(tmp_path, "voice.bin").value.cues()[0].recording is first
    assert heard(tmp_path, first.data, "copy.wav") is first and len(jobs) == 1
    assert heard(tmp_path, fresh_wav()) != first


@pytest.mark.parametrize(
    ("failure", "words", "tries"),
    [
        (HelperTimeoutError(), "seconds to decode", 1),
        (HelperCrashError(), "too long to decode", 1),
        (SoundError("Out of memory"), "too long to decode", 1),
        (SoundError("20-bit PCM format not supported"), "rare encoding", 1),
        (OSError(12, "No room"), "can't be decoded: No room", 2),
        (ImportError("no SDL"), "can't be decoded: no SDL", 2),
    ],
)
def test_a_decoder_that_fails_is_tried_again_only_if_the_machine_is_at_fault(
    tmp_path, monkeypatch, failure, words, tries
):
    jobs = []

    def fail(*job):
        jobs.append(job)
        if isinstance(failure, SoundError | ImportError):
            return failure
        raise failure

    monkeypatch.setattr(sound_reader._decoders, "run", fail)
    assert words in warning_of(tmp_path, fresh_wav())
    assert words in warning_of(tmp_path) and len(jobs) == tries


def test_a_film_with_no_sound_loads_no_decoder():
    program = (
        "import sys; from funfair.models.animation.reading.reader import read_animation;"
        f"read_animation({HEADER!r}); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "sdl2" not in modules and "sound_reader" not in modules


def test_loud_sounds_clip_and_do_not_wrap_round():
    loud = {0: struct.pack("<2h", 30000, -30000) * 2}
    placed = [PlacedSound(number=0, samples=range(start, 9), volume=1) for start in (0, 1)]
    together = struct.unpack("<8h", mixed(placed, loud, range(4)))
    assert together == (30000, -30000, 32767, -32768, 30000, -30000, 0, 0)


@pytest.mark.every_version
@pytest.mark.parametrize(("duration", "start"), [("20", "6"), ("2s", "0.5s")])
def test_a_new_sound_is_written_at_the_end_of_its_scene_by_that_clock(tmp_path, duration, start):
    scene = f"\nScene\nduration: {duration}\n"
    script = Script("speed: 10\n" + scene * 3)
    addition = sound_of(Recording(b"", encoded("wav")), "con.exe", frame=26)
    text = "\n".join(edited(script.lines, addition.patch(script, tmp_path).edits()))
    assert text == f"speed: 10\n{scene * 2}\nSound\nfile: sound.wav\nstart: {start}\n{scene}"
    assert read_animation(text, tmp_path).value.cues()[0].frames == range(26, 36)


def test_a_pasted_sound_is_checked():
    with pytest.raises(ReadError, match="cut short"):
        pasted_elements("Sound\nfile: a.wav\n", {"a.wav": encoded("wav")[:999]})
