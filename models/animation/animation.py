"""An animation, and the state of its elements in any frame."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.animation.effects import Effect
from funfair.models.animation.shapes import Shape
from funfair.models.animation.tracks import Track
from funfair.models.text.values import Color

WHITE = (255, 255, 255)


@frozen
class ElementState:
    """An element in one frame: its shape as the effects have left it."""

    shape: Shape
    visible: bool

    def report(self) -> dict[str, Any]:
        """Return it as `funfair inspect` lists it."""
        return {"shape": self.shape.word().lower(), "visible": self.visible, **self.shape.report()}


@frozen
class Element:
    """A shape and its effects, in file order."""

    shape: Shape
    effects: tuple[Effect, ...] = ()
    tracks: Mapping[str, Track] = field(init=False, eq=False, repr=False)

    @tracks.default
    def _lay_tracks(self) -> dict[str, Track]:
        tracks: dict[str, Track] = {}
        for effect in sorted(self.effects, key=lambda effect: effect.first_frame):
            for name, target in effect.targets().items():
                # What is first shown was hidden before, and the other way round.
                initial = not target if name == "visible" else self.shape.initial(name)
                if target is None or initial is None:
                    continue
                if name not in tracks:
                    tracks[name] = Track(name, initial)
                tracks[name].add(effect.first_frame, effect.last_frame, target, effect.pace)
        return tracks

    def value(self, name: str, frame: int) -> Any:
        """Return one property, such as `x` or `visible`, in a frame."""
        if name in self.tracks:
            return self.tracks[name].at(frame)
        return True if name == "visible" else self.shape.initial(name)

    def state_at(self, frame: int) -> ElementState:
        """Return the element as it is in a frame."""
        values = {name: track.at(frame) for name, track in self.tracks.items()}
        visible = values.pop("visible", True)
        x, y = self.shape.anchor
        values.update(self.shape.placed_at(values.pop("x", x), values.pop("y", y)))
        return ElementState(evolve(self.shape, **values), visible)


@frozen(kw_only=True)
class Animation:
    """Elements on a canvas, for a number of frames. Later elements are drawn on top."""

    frames: int
    fps: float
    size: tuple[int, int]
    background: Color = WHITE
    elements: tuple[Element, ...] = ()

    @property
    def seconds(self) -> float:
        """How long it runs."""
        return self.frames / self.fps

    def state_at(self, frame: int) -> list[ElementState]:
        """Return every element as it is in a frame, counted from 1."""
        self.check_frame(frame)
        return [element.state_at(frame) for element in self.elements]

    def check_frame(self, frame: int) -> None:
        """Raise `IndexError` unless the animation has this frame."""
        if not 1 <= frame <= self.frames:
            raise IndexError(f"there is no frame {frame}: the frames are 1 to {self.frames}")

    def report(self, frame: int = 1) -> dict[str, Any]:
        """Return a frame as `funfair inspect` prints it."""
        return {
            "kind": "animation",
            "frames": self.frames,
            "fps": self.fps,
            "size": self.size,
            "background": self.background,
            "frame": frame,
            "elements": [state.report() for state in self.state_at(frame)],
        }
