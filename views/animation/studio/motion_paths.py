"""The route that a moving element takes, which the stage shows while it is selected."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from funfair.models.animation.elements import Element
from funfair.views.animation.studio.places import Places

_PATH_SAMPLES = 400


def motion_path(places: Places, index: int) -> tuple[QPolygonF, QPolygonF]:
    """Return the route of an element's pivot in its group, and the stops between its moves."""
    film = places.renderer.animation
    element = film.elements[index]
    last_frame = film.frames
    if element.scene is not None:
        last_frame = min(last_frame, film.tree.scenes[element.scene].frames[-1])
    stop_frames = _stop_frames(element, last_frame)
    if not stop_frames:
        return QPolygonF(), QPolygonF()
    first = stop_frames[0]
    last = stop_frames[-1]
    stride = (last - first) // _PATH_SAMPLES + 1
    route_frames = sorted({*stop_frames, *range(first, last, stride)})

    pivot_x, pivot_y = element.shape.turning_point(places.box(index))
    pivots = {}
    for frame in route_frames:
        x = element.value("x", frame) + pivot_x
        y = element.value("y", frame) + pivot_y
        pivots[frame] = QPointF(x, y)
    route = QPolygonF([pivots[frame] for frame in route_frames])
    stops = QPolygonF([pivots[frame] for frame in stop_frames])
    to_canvas = places.outer(index)
    return to_canvas.map(route), to_canvas.map(stops)


def _stop_frames(element: Element, last_frame: int) -> list[int]:
    """Return the frames in which an element's moves start or end, after one from before them."""
    changes = []
    for axis in ("x", "y"):
        if axis in element.tracks:
            changes.extend(element.tracks[axis].changes)
    frames = set()
    for change in changes[:_PATH_SAMPLES]:
        frames.add(min(change.start, last_frame))
        frames.add(min(change.end, last_frame))
    if not frames:
        return []
    before_moving = max(min(frames) - 1, 1)
    return [before_moving, *sorted(frames)]
