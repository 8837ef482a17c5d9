"""Players that others wrote, and the measure by which their pictures are compared with ours."""

import atexit
import io
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache, partial, reduce
from pathlib import Path

from attrs import evolve
from PIL import Image, ImageChops
from PySide6.QtCore import QSize

from funfair.models.documents.background import Background
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.export_range import picture_of

PACKAGES = Path(__file__).resolve().parents[2] / "build" / "players" / "node_modules"
LOTTIE_WEB = PACKAGES / "lottie-web/build/player/lottie_light.min.js"
SCHEMA = PACKAGES / "@lottie-animation-community/lottie-specs/src/data/lottie.schema.json"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

VISIBLY, NOTICEABLY = 48, 3
MOST_THAT_DIFFER = 0.04


@contextmanager
def chromium():
    """A page in the system's Chromium, or in the one that FUNFAIR_CHROMIUM names."""
    from playwright.sync_api import sync_playwright

    program = os.environ.get("FUNFAIR_CHROMIUM") or shutil.which("chromium")
    assert program, "install Chromium, or name it in FUNFAIR_CHROMIUM"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser.new_page()
        browser.close()


def screenshot(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def in_rlottie(page, path, size, fps):
    """Return a function from a frame of the file, counted from 0, to its picture over white."""
    from rlottie_python import LottieAnimation

    player = LottieAnimation(data=path.read_text())

    def picture(frame):
        pixels = player.lottie_animation_render(frame)
        return on_white(Image.frombytes("RGBA", size, pixels, "raw", "BGRa"))

    return picture


def in_lottie_web(page, path, size, fps):
    page.goto("about:blank")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.set_content('<body style="margin:0"><div id="film" style="position:fixed;inset:0"></div>')
    page.add_script_tag(path=LOTTIE_WEB)
    page.evaluate(
        """text => new Promise((ready, fail) => {
            window.player = lottie.loadAnimation(
                {container: film, autoplay: false, animationData: JSON.parse(text)});
            player.addEventListener("error", event => { window.fault = String(event.nativeError) });
            player.addEventListener("DOMLoaded", () => ready());
        })""",
        path.read_text(),
    )

    def picture(frame):
        assert not page.evaluate(
            "it => { player.goToAndStop(it, true); return window.fault }", frame
        )
        return screenshot(page)

    return picture


@cache
def node_process():
    """Return the one Node process that plays this worker's films in Skottie and ThorVG."""
    program = shutil.which("node")
    assert program, "install Node.js"
    script = Path(__file__).with_name("node_players.mjs")
    process = subprocess.Popen(
        [program, script, PACKAGES], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    atexit.register(process.communicate)  # which closes its input, and so ends it
    return process


def ask_node(**request):
    """Send a request to node_players.mjs, and return the bytes of its answer."""
    process = node_process()
    process.stdin.write(json.dumps(request).encode() + b"\n")
    process.stdin.flush()
    line = process.stdout.readline()
    assert line, "Node has ended"
    answer = json.loads(line)
    assert "fault" not in answer, answer["fault"]
    return process.stdout.read(answer["length"])


def in_node(player, page, path, size, fps):
    ask_node(player=player, text=path.read_text(), width=size[0], height=size[1])

    def picture(frame):
        return on_white(Image.frombytes("RGBA", size, ask_node(player=player, frame=frame)))

    return picture


def in_chromium(page, path, size, fps):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(path.as_uri())

    def picture(frame):
        page.evaluate("document.rootElement.pauseAnimations()")
        page.evaluate("it => document.rootElement.setCurrentTime(it)", frame / fps)
        return screenshot(page)

    return picture


PLAYERS = {
    "rlottie": (in_rlottie, ".json"),
    "lottie-web": (in_lottie_web, ".json"),
    "skottie": (partial(in_node, "skottie"), ".json"),
    "thorvg": (partial(in_node, "thorvg"), ".json"),
    "svg": (in_chromium, ".svg"),
}


def on_white(picture):
    white = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")


def our_picture(animation, frame, size, transparent=False):
    source = AnimationFrames(animation)
    source.background = Background.LEFT_OUT if transparent else Background.OVER_WHITE
    source.seek(frame)
    return on_white(picture_of(source.image(QSize(*size))))


def apart(first, second, by):
    """Return a mask of the pixels in which some channel differs by more than an amount."""
    most = reduce(ImageChops.lighter, ImageChops.difference(first, second).split())
    return most.point(lambda it: 255 * (it > by))


def share_that_differs(ours, theirs, background):
    """Return how many pixels differ visibly, over how many either picture has drawn on."""
    drawn = ImageChops.lighter(*(apart(it, background, NOTICEABLY) for it in (ours, theirs)))
    return apart(ours, theirs, VISIBLY).histogram()[255] / max(drawn.histogram()[255], 1)


def differences(animation, picture, frames, size, first=1, transparent=False):
    """Return the share that differs in each frame."""
    background = our_picture(evolve(animation, elements=()), 1, size, transparent)
    return {
        frame: share_that_differs(
            our_picture(animation, frame, size, transparent), picture(frame - first), background
        )
        for frame in frames
    }


def schema_faults(path):
    from jsonschema import Draft202012Validator

    validator = Draft202012Validator(json.loads(SCHEMA.read_text()))
    return [fault.json_path for fault in validator.iter_errors(json.loads(path.read_text()))]
