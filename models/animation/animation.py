"""An animation, and the state of its elements in any frame."""

from bisect import bisect_right
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.header import WHITE
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shots import Shot, shots_of
from funfair.models.animation.soundtrack import cues_of, frames_of_sound
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import alpha_of
from funfair.models.animation.values.paints import Paint, reported
from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.film_scenes import FilmScene
from funfair.models.i18n.translation import tr
from funfair.models.sounds.cue import SoundCue
from funfair.models.text.values import MAX_COLOR_PART


@frozen
class ElementState:
    """An element in one frame: its shape as the effects have left it.

    The shape is placed from its group's origin. It is not `visible` in a hidden group, outside its
    scene, nor if it is a template or in one.
    """

    shape: Shape
    visible: bool

    def report(self) -> dict[str, Any]:
        """Return the element as `funfair inspect` lists it."""
        return {"shape": self.shape.word().lower(), "visible": self.visible, **self.shape.report()}


@frozen(kw_only=True)
class Animation:
    """Elements on a canvas, for a number of frames. Later elements are drawn on top.

    Attributes:
        inputs: The animation's own file, and each file that it names. No export may replace one.
        shots: The runs of frames that have one scene, in order. A film without scenes has one.
    """

    frames: int
    fps: float
    size: tuple[int, int]
    background: Paint = WHITE
    elements: tuple[Element, ...] = ()
    inputs: tuple[Path, ...] = field(default=(), eq=False, repr=False)
    tree: ElementTree = field(init=False, eq=False, repr=False)
    shots: tuple[Shot, ...] = field(init=False, eq=False, repr=False)

    @tree.default
    def _build_tree(self) -> ElementTree:
        return ElementTree(self.elements)

    @shots.default
    def _build_shots(self) -> tuple[Shot, ...]:
        return shots_of(self.tree, self.frames, self.background)

    def shot_at(self, frame: int) -> Shot:
        """Return the shot that a frame is in, or else the nearest."""
        begun = bisect_right(self.shots, frame, key=lambda shot: shot.frames.start)
        return self.shots[max(begun - 1, 0)]

    def roots_of(self, shot: Shot) -> list[int]:
        """Return the indexes of the roots that a shot draws, from the bottom up."""
        own_roots = () if shot.scene is None else self.tree.drawn_roots(shot.scene)
        return [*self.tree.drawn_roots(None), *own_roots]

    def scenes(self) -> list[FilmScene]:
        """Return every scene in order, even one that the film ends before."""
        scenes = []
        for number, scene in enumerate(self.tree.scenes.values(), start=1):
            first = scene.frames.start
            listed = FilmScene(
                number=number,
                name=scene.name,
                frames=range(first, min(scene.frames.stop, self.frames + 1)),
                fade_in=int(scene.fade_in),
                background_opacity=opacity_of(self.shot_at(first).background),
            )
            scenes.append(listed)
        return scenes

    def without_fades(self) -> "Animation":
        """Return the film with cuts between its scenes, so that no frame shows two of them."""
        elements = list(self.elements)
        for index, scene in self.tree.scenes.items():
            elements[index] = evolve(elements[index], shape=evolve(scene, fade_in=0))
        return evolve(self, elements=tuple(elements))

    def frames_of(self, index: int) -> range:
        """Return the frames of an element's scene, or all the film's if it is in none."""
        scene = index if index in self.tree.scenes else self.elements[index].scene
        if scene is None:
            return range(1, self.frames + 1)
        return self.tree.scenes[scene].frames

    def view_at(self, frame: int) -> Affine:
        """Return the transform by which the camera moves what is not fixed, in a frame."""
        index = self.shot_at(frame).camera
        camera = None if index is None else self.elements[index].shape_at(frame)
        return camera.view() if isinstance(camera, Camera) else Affine()

    def cues(self) -> list[SoundCue]:
        """Return when each of the film's sounds is heard."""
        return cues_of(self.tree, self.frames, self.fps)

    @property
    def seconds(self) -> float:
        """How long the animation runs."""
        return self.frames / self.fps

    def with_own_file(self, path: Path | None) -> "Animation":
        """Return the animation with the file that holds its text, if any, among its inputs."""
        if path is None:
            return self
        return evolve(self, inputs=(path.absolute(), *self.inputs))

    def state_at(self, frame: int) -> list[ElementState]:
        """Return every element as it is in a frame, counted from 1."""
        self.check_frame(frame)
        return [
            ElementState(element.shape_at(frame), self.tree.is_drawn(index, frame))
            for index, element in enumerate(self.elements)
        ]

    @property
    def background_opacity(self) -> Opacity:
        """How much the backgrounds hide, taken all together."""
        opacities = {opacity_of(shot.background) for shot in self.shots}
        if self.shots[0].fade_in:
            opacities.add(opacity_of(self.background))
        return opacities.pop() if len(opacities) == 1 else Opacity.PARTIAL

    def check_frame(self, frame: int) -> None:
        """Raise `IndexError` unless the animation has this frame."""
        if not 1 <= frame <= self.frames:
            raise IndexError(
                tr("there is no frame {frame}: the frames are 1 to {frames}").format(
                    frame=frame, frames=self.frames
                )
            )

    def report(self, frame: int = 1) -> dict[str, Any]:
        """Return a frame as `funfair inspect` prints it."""
        shapes = [state for state in self.state_at(frame) if not isinstance(state.shape, Direction)]
        return {
            "kind": "animation",
            "frames": self.frames,
            "fps": self.fps,
            "size": self.size,
            "background": reported(self.shot_at(frame).background),
            "frame": frame,
            "elements": [state.report() for state in shapes],
            **self._report_scenes(frame),
            **self._report_camera(frame),
            **self._report_sounds(),
        }

    def _report_scenes(self, frame: int) -> dict[str, Any]:
        listed = []
        present = None
        for scene in self.scenes():
            first = scene.frames.start
            listed.append({"name": scene.name, "start": first, "frames": len(scene.frames)})
            if frame in scene.frames:
                present = scene.number
        return {"scenes": listed, "scene": present} if listed else {}

    def _report_camera(self, frame: int) -> dict[str, Any]:
        if not self.tree.cameras:
            return {}
        index = self.shot_at(frame).camera
        return {"camera": None if index is None else self.elements[index].shape_at(frame).report()}

    def _report_sounds(self) -> dict[str, Any]:
        heard = {cue.index: len(cue.frames) for cue in self.cues()}
        listed = []
        for index, sound in self.tree.sounds.items():
            first = frames_of_sound(self.elements[index], self.fps).start
            listed.append({**sound.report(), "start": first, "frames": heard.get(index, 0)})
        return {"sounds": listed} if listed else {}


def opacity_of(paint: Paint) -> Opacity:
    """Return how much a background hides."""
    colors = [paint] if isinstance(paint, tuple) else [color for _, color in paint.stops]
    alphas = [alpha_of(color) for color in colors]
    if min(alphas) == MAX_COLOR_PART:
        return Opacity.SOLID
    return Opacity.CLEAR if max(alphas) == 0 else Opacity.PARTIAL


def backdrops(paint: Paint, background: Background) -> list[Paint]:
    """Return the paints under the elements, from the bottom up, for a film's or a scene's own."""
    if background is Background.LEFT_OUT:
        return []
    if background is Background.OVER_WHITE and opacity_of(paint) is not Opacity.SOLID:
        return [WHITE, paint]
    return [paint]
