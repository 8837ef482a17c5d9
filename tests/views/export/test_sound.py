"""MP4 and WebM carry a film's sound, and the other formats say that they can't."""

from array import array

import pytest
from sound_files import loud_span, tone, wav

from funfair.app.cli import main
from funfair.models.animation.reading.reader import read_animation
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.dialog import ExportDialog
from funfair.views.export.estimate import estimate_size
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.request import ExportRequest, export_film

av = pytest.importorskip("av")
pytestmark = pytest.mark.usefixtures("qapp")
each_video = pytest.mark.parametrize("suffix", [".mp4", ".webm"])

HEADER = "duration: 3s\nspeed: 10\nsize: 16, 16\nCircle\nr: 9\n"
SOUND = "Sound\nfile: tone.wav\nstart: 1s\n"


@pytest.fixture
def source_of(tmp_path):
    (tmp_path / "tone.wav").write_bytes(wav(tone(silence=0)))
    return lambda text: AnimationFrames(read_animation(text, tmp_path).value)


@pytest.fixture
def heard(source_of, tmp_path):
    """Export a film, and return the levels of its sound from the moment of its first picture."""

    def heard(text, suffix, first=1, last=None, fps=None):
        source = source_of(text)
        path = tmp_path / f"out{suffix}"
        request = ExportRequest(EXPORT_FORMATS[suffix], first, last or source.frames, fps=fps)
        export_film(source, request, path)
        with av.open(str(path)) as video:
            picture_time = next(video.decode(video=0)).time
        with av.open(str(path)) as video:
            blocks = list(video.decode(audio=0))
        assert blocks[0].time == pytest.approx(picture_time, abs=0.008)
        return [
            level
            for block in blocks
            for level in array("f", bytes(block.planes[0]))[: block.samples]
        ]

    return heard


@each_video
@pytest.mark.parametrize("fps", [0.4, 3.7, 25])
def test_the_sound_is_on_time_at_another_frame_rate(heard, suffix, fps):
    levels = heard(HEADER + SOUND, suffix, fps=fps)
    assert loud_span(levels) == pytest.approx((1, 2), abs=0.004)
    assert len(levels) / 48000 == pytest.approx(3, abs=0.025)


@each_video
def test_the_estimate_counts_the_sound(source_of, tmp_path, suffix):
    source = source_of(HEADER + SOUND + SOUND)
    request = ExportRequest(EXPORT_FORMATS[suffix], 1, 30)
    export_film(source, request, tmp_path / "a")
    size = (tmp_path / "a").stat().st_size
    assert estimate_size(source, request, lambda _: None) == pytest.approx(size, rel=0.5)


@pytest.mark.every_version
@each_video
@pytest.mark.parametrize("speed", [1, 29.97])
def test_the_sound_is_on_time_and_as_long_as_the_video(heard, suffix, speed):
    levels = heard(HEADER.replace("10", str(speed)) + SOUND, suffix)
    assert loud_span(levels) == pytest.approx((1, 2), abs=0.004)
    assert len(levels) / 48000 == pytest.approx(3, abs=0.025)


@each_video
def test_a_range_may_begin_in_a_sound_and_holds_no_other(heard, suffix):
    text = HEADER + SOUND + SOUND.replace("1s", "2.5s")
    assert loud_span(heard(text, suffix, 15, 25)) == pytest.approx((0, 0.6), abs=0.004)
    assert max(heard(text, suffix, 21, 25)) < 0.001


def test_a_scenes_end_cuts_its_sound(heard):
    text = f"speed: 10\nsize: 16, 16\nScene\nduration: 1.5s\n{SOUND}Scene\nduration: 1s\n"
    assert loud_span(heard(text, ".mp4")) == pytest.approx((1, 1.5), abs=0.004)


@pytest.mark.parametrize(
    ("sounds", "peak"), [(SOUND + "volume: 50%\n", 0.25), (SOUND + SOUND + "volume: 0.5\n", 0.75)]
)
def test_sounds_add_up_at_their_volumes(heard, sounds, peak):
    assert max(heard(HEADER + sounds, ".mp4")[60000:80000]) == pytest.approx(peak, abs=0.03)


@each_video
@pytest.mark.parametrize("sounds", ["", "Sound\nfile: missing.wav\n"])
def test_a_film_with_no_sound_has_no_audio_stream(source_of, tmp_path, suffix, sounds):
    path = tmp_path / f"out{suffix}"
    export_film(source_of(HEADER + sounds), ExportRequest(EXPORT_FORMATS[suffix], 1, 3), path)
    with av.open(str(path)) as video:
        assert not video.streams.audio


def test_the_sound_of_one_long_frame_can_be_cancelled(source_of, tmp_path):
    source = source_of("frames: 1\nspeed: 0.001\nsize: 16, 16\nSound\nfile: tone.wav\n")
    calls = []

    def progress(share):
        calls.append(share)
        if len(calls) == 9:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_film(
            source, ExportRequest(EXPORT_FORMATS[".mp4"], 1, 1), tmp_path / "a.mp4", progress
        )
    assert [path.name for path in tmp_path.iterdir()] == ["tone.wav"]


def test_days_of_sound_are_refused(source_of):
    source = source_of("frames: 99\nspeed: 0.001\nSound\nfile: tone.wav\n")
    assert "6 hours" in ExportRequest(EXPORT_FORMATS[".mp4"], 1, 99).duration_fault(source)
    assert not ExportRequest(EXPORT_FORMATS[".gif"], 1, 99).duration_fault(source)


def test_the_dialog_says_which_formats_lose_the_sound(qtbot, source_of):
    def status(text, suffix):
        dialog = ExportDialog(None, source_of(text), 1)
        qtbot.addWidget(dialog)
        dialog.choose_format(suffix)
        return dialog.status.text()

    assert "GIF can't carry this film's sound" in status(HEADER + SOUND, ".gif")
    assert "which these can't: GIF, WebP, Lottie" in status(HEADER + SOUND, ".mp4")
    assert "sound" not in status(HEADER + SOUND, ".png") + status(HEADER, ".gif")


@pytest.mark.parametrize(
    ("arguments", "is_said"),
    [("a.gif", True), ("a.json", True), ("a.gif --frames 1-10", False), ("a.mp4", False)],
)
def test_the_command_says_when_it_drops_a_sound(
    source_of, tmp_path, monkeypatch, capsys, arguments, is_said
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "film.txt").write_text(HEADER + SOUND)
    assert main(["export", "film.txt", *arguments.split()]) == 0
    assert ("the sound is left out" in capsys.readouterr().err) == is_said


def test_no_export_replaces_a_sound(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "voice.webm").write_bytes(b"a recording")
    (tmp_path / "film.txt").write_text(HEADER + "Sound\nfile: voice.webm\n")
    assert main(["export", "film.txt", "voice.webm"]) != 0
    assert (tmp_path / "voice.webm").read_bytes() == b"a recording"
