"""Adds a camera, zooms one by a corner of its frame, and says where that frame is."""

import math

from attrs import evolve

from funfair.models.animation.editing.handles import Grip, grip_point, rounded_to
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.shapes.camera import LEAST_POSED_ZOOM, Camera
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import MAX_SCALE
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point, clamp

_DECIMALS = 2


def add_camera(patch: ScriptPatch, frame: int) -> None:
    """Give a camera to the scene that a frame is in, or else to the film. It must have none.

    One that takes over from the film's camera begins where that is in the frame.
    """
    script = patch.script
    shot = script.animation.shot_at(frame)
    camera = Camera()
    if shot.camera is not None:
        film_camera = script.elements[shot.camera]
        camera = Camera(
            x=rounded_to(film_camera.value("x", frame), _DECIMALS),
            y=rounded_to(film_camera.value("y", frame), _DECIMALS),
            zoom=_valid_zoom(film_camera.value("scale_x", frame)),
            angle=rounded_to(film_camera.value("angle", frame), _DECIMALS),
        )
    lines = lines_of_block(camera)
    if shot.scene is not None:
        patch.insert(script.span(shot.scene).stop, ["", *lines], chosen=[1])
    elif script.elements:
        patch.insert(script.span_with_comments(0).start, [*lines, ""], chosen=[0])
    else:
        patch.insert(script.line_after(()), ["", *lines], chosen=[1])
    patch.count_elements(1)


def zoomed(camera: Camera, corner: Grip, point: Point) -> Camera:
    """Return a camera zoomed about its centre, so that a corner of its frame nears a point."""
    corner_x, corner_y = Affine.placing((0, 0), camera.angle).map(grip_point(camera.box(), corner))
    half_diagonal = math.hypot(corner_x, corner_y)
    x, y = camera.anchor
    # The pointer is projected onto the diagonal.
    reach = ((point[0] - x) * corner_x + (point[1] - y) * corner_y) / half_diagonal
    return evolve(camera, zoom=_valid_zoom(half_diagonal / max(reach, 1)))


def frame_corners(camera: Camera) -> list[Point]:
    """Return the corners of what a camera shows, as places that elements are written with."""
    scale = 1 / max(camera.zoom, LEAST_POSED_ZOOM)
    to_world = Affine.placing(camera.anchor, camera.angle, (scale, scale))
    left, top, right, bottom = camera.box()
    return [to_world.map((x, y)) for x in (left, right) for y in (top, bottom)]


def _valid_zoom(zoom: float) -> float:
    return rounded_to(clamp(zoom, LEAST_POSED_ZOOM, MAX_SCALE), _DECIMALS)
