"""`--fps`, `--quality` and `--max-size`."""

from pathlib import Path

import av
import pytest
from PIL import Image, ImageChops, ImageStat

from funfair.app import ExportError, export_animation, load_animation
from funfair.app.cli import main
from funfair.models.storage.shipped import shipped_path
from funfair.views.export import size_limit

FILM = """frames: 40
speed: 30
size: 320, 90
Image
file: photo.png
Move
start: 1
end: 40
x: 100
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()
    bands = [Image.effect_mandelbrot((200, 90), (-2, -1, 1, 1), 40)]
    bands.append(Image.linear_gradient("L").resize((200, 90)))
    bands.append(Image.radial_gradient("L").resize((200, 90)))
    Image.merge("RGB", bands).save("photo.png")
    Path("film.txt").write_text(FILM)
    assert not load_animation("film.txt").warnings


def export(call):
    assert main(["export", "film.txt", *call.split()]) == 0
    return Path(call.split()[0])


def pictures(path):
    """Return each picture of a GIF or a WebP, with its milliseconds."""
    found = []
    with Image.open(path) as film:
        for number in range(film.n_frames):
            film.seek(number)
            found.append((film.convert("RGBA"), film.info.get("duration")))
    return found


def error(picture, other):
    return max(ImageStat.Stat(ImageChops.difference(picture, other)).rms)


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
@pytest.mark.parametrize(("fps", "count"), [(15, 20), (12.5, 17), (7, 9), (0.1, 1), (45, 40)])
def test_pictures_last_as_long_at_any_rate(suffix, fps, count):
    film = pictures(export(f"a{suffix} --fps {fps} --scale 0.5"))
    assert len(film) == count
    assert sum(delay for _, delay in film) == pytest.approx(1333, abs=5)
    ((ending, _),) = pictures(export("b.webp --frames 40-40 --scale 0.5"))
    assert error(film[-1][0], ending) < (6 if suffix == ".gif" else 0.001)


@pytest.mark.parametrize("suffix", [".mp4", ".webm"])
@pytest.mark.parametrize(("fps", "count"), [(12.5, 17), (7, 9), (0.5, 1), (50, 67)])
def test_a_video_has_the_rate_and_lasts_as_long(suffix, fps, count):
    with av.open(str(export(f"a{suffix} --fps {fps} --scale 0.3"))) as video:
        assert video.duration / av.time_base == pytest.approx(4 / 3, abs=0.002)
        times = [frame.time for frame in video.decode(video=0)]
    assert times == pytest.approx([number / fps for number in range(count)], abs=0.001)


def test_a_replay_takes_the_options():
    replay = str(shipped_path("gravity", "01-first-light.replay"))
    call = "a.webp --frames 1-30 --scale 0.2 --fps 4 --quality 50"
    assert main(["export", replay, *call.split()]) == 0
    assert [delay for _, delay in pictures("a.webp")] == [250] * 4


@pytest.mark.parametrize(("suffix", "default"), [(".webp", 100), (".mp4", 80), (".webm", 80)])
def test_a_lower_quality_is_smaller(suffix, default):
    def size(options):
        return export(f"a{suffix} --frames 1-9 {options}").stat().st_size

    assert size("--quality 1") < size("--quality 50") < size("") == size(f"--quality {default}")


@pytest.mark.parametrize("options", ["", "--transparent", "--scale 0.53"])
def test_a_lossy_webp_stays_close_to_the_film(options):
    def over_grey(picture):
        return Image.alpha_composite(Image.new("RGBA", picture.size, "grey"), picture)

    exact = pictures(export(f"a.webp --frames 1-12 {options}"))
    lossy = pictures(export(f"b.webp --frames 1-12 --quality 80 {options}"))
    for (picture, _), (other, _) in zip(exact, lossy, strict=True):
        picture.save("still.webp", quality=80)
        ((still, _),) = pictures("still.webp")
        true = over_grey(picture)
        assert error(true, over_grey(other)) < 1.2 * error(true, over_grey(still))


def test_a_lossy_webp_misses_neither_one_pixel_nor_a_slow_fade():
    dot = "Rect\nx: 21\ny: 21\nwidth: 1\nheight: 1\ncolor: black\nShow: 2\n"
    fade = "Rect\nx: 32\ny: 0\nwidth: 32\nheight: 32\ncolor: white\nTint\nstart: 1\nend: 40\n"
    Path("film.txt").write_text(f"frames: 40\nsize: 64, 32\n{dot}{fade}color: 225, 225, 225\n")
    film = pictures(export("a.webp --quality 80"))
    assert film[1][0].getpixel((21, 21))[0] < 60
    assert film[-1][0].getpixel((48, 16))[0] == pytest.approx(225, abs=3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("a.png --fps 5", "--fps doesn't apply to PNG, which holds one frame\n"),
        ("a.svg --fps 0", "--fps doesn't apply to SVG, which holds one frame\n"),
        ("a.json --fps 5", "--fps doesn't apply to Lottie"),
        ("a.gif --quality 50", "--quality doesn't apply to GIF"),
        ("a.png --quality 50", "--quality doesn't apply to PNG"),
        *((f"a.gif --fps {bad}", "from 0.1 to 240") for bad in ("0", "-1", "nan", "inf", "241")),
        *((f"a.mp4 --quality {bad}", "from 1 to 100") for bad in ("0", "101")),
        *((f"a.gif --max-size {bad}", "megabytes from 0.01") for bad in ("0", "nan", "inf")),
    ],
)
def test_a_bad_option_is_refused(call, message, capsys):
    assert main(["export", "film.txt", *f"out/{call}".split()]) == 2
    assert message in capsys.readouterr().err
    assert not list(Path("out").iterdir())


def test_python_has_the_same_options():
    film = load_animation("film.txt").value
    export_animation(film, "a.webp", fps=10, quality=70, max_size=0.03)
    command = export("b.webp --fps 10 --quality 70 --max-size 0.03")
    assert Path("a.webp").read_bytes() == command.read_bytes()
    with pytest.raises(ExportError, match="whole number"):
        export_animation(film, "a.webp", quality=0.8)


@pytest.mark.parametrize("call", ["a.webp", "a.mp4 --quality 100", "a.png"])
def test_a_file_is_brought_under_a_size(call, capsys):
    call += " --scale 2" + ("" if "png" in call else " --frames 1-12")
    limit = export(call).stat().st_size // 2
    assert limit / 2 < export(f"{call} --max-size {limit / 1e6}").stat().st_size < limit
    assert "pixels" in capsys.readouterr().err


def test_a_file_that_fits_is_as_it_would_be_with_no_limit():
    assert export("a.webp --max-size 50").read_bytes() == export("b.webp").read_bytes()


def test_a_wrong_estimate_is_made_good(monkeypatch):
    monkeypatch.setattr(size_limit, "estimate_size", lambda *_: 1)
    assert export("out/a.webp --max-size 0.03").stat().st_size < 30_000
    assert len(list(Path("out").iterdir())) == 1


@pytest.mark.parametrize("name", ["a.webp", "a.json"])
def test_if_nothing_fits_the_old_file_is_unharmed(name, capsys):
    Path("film.txt").write_text(FILM.replace("40", "200"))
    old = Path("out", name)
    old.write_text("old")
    assert main(["export", "film.txt", str(old), "--max-size", "0.01"]) == 1
    assert "it won't fit under 0.01 MB: the smallest is about" in capsys.readouterr().err
    assert [path.read_text() for path in Path("out").iterdir()] == ["old"]
