"""How much the studio's stage shows: the canvas and a margin, or the world round a camera."""

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QAbstractButton

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.animation.editing.framing import frame_corners
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shots import Shot
from funfair.views.animation.stage import AnimationStage
from funfair.views.animation.studio.places import margins

# Shares of an area's longer side: the room round it, and the most that may be added to a canvas.
_MARGIN = 0.04
_CAMERA_MARGIN = 0.1  # room for the handles, and to drag a corner outwards
_FARTHEST = 3
_FRAME_SAMPLES = 50


class SurroundingsController(QObject):
    """Shows the world while a camera's frame is there to drag, and otherwise the camera's view.

    While the studio is paused it leaves out a scene's fade, so that the scene can be laid out.
    """

    def __init__(
        self, edits: EditController, stage: AnimationStage, outlines: QAbstractButton
    ) -> None:
        super().__init__(edits)
        self._edits = edits
        self._stage = stage
        self._outlines = outlines
        self._framed_shot: Shot | None = None
        # The stage's zoom and middle, to go back to after showing the world.
        self._zoom_before: float | None = None
        self._middle_before = QPointF()
        outlines.toggled.connect(self.refresh)
        edits.selection_changed.connect(self._follow_camera)
        edits.playback.moved.connect(self._follow_camera)
        edits.playback.moved.connect(self._show_fades_unless_editing)

    def refresh(self) -> None:
        """Give the stage the area that it should show."""
        edits = self._edits
        stage = self._stage
        scene = edits.playback.scene
        camera = edits.framed_camera
        self._framed_shot = self._shot_to_frame()
        self._show_fades_unless_editing()
        if camera is not None:
            if not scene.shows_world:
                self._zoom_before = stage.zoom
                self._middle_before = stage.middle()
                scene.show_world(True)
                stage.set_zoom(None)
            stage.set_surroundings(self._round_camera(camera))
            return
        area = None if edits.state.mode is Mode.PLAYER else self._round_canvas()
        # A half-typed `size` must not move the view, but another file may.
        stage.set_surroundings(area, keeps_view=isinstance(edits.state.text, UpToDate))
        if scene.shows_world:
            scene.show_world(False)
            stage.set_zoom(self._zoom_before)
            stage.centerOn(self._middle_before)

    def _show_fades_unless_editing(self) -> None:
        playback = self._edits.playback
        playback.scene.show_fades(playback.playing or self._edits.state.mode is Mode.PLAYER)

    def _follow_camera(self) -> None:
        if self._shot_to_frame() != self._framed_shot:
            self.refresh()

    def _shot_to_frame(self) -> Shot | None:
        edits = self._edits
        return None if edits.framed_camera is None else edits.playback.renderer.shot

    def _round_canvas(self) -> QRectF:
        """Leave room round the canvas; with outlines, enough for what lies off it."""
        places = self._edits.places()
        canvas = places.renderer.area
        area = canvas
        if self._outlines.isChecked():
            for _, outline in places.outlines():
                area = area | outline.boundingRect()
            area = area & _grown(canvas, _FARTHEST)
        return area + margins(_longer_side(canvas) * _MARGIN)

    def _round_camera(self, camera: int) -> QRectF:
        """Take in the canvas and all that the camera goes over, so that a seek moves no view."""
        renderer = self._edits.playback.renderer
        frames = renderer.shot.frames
        stride = len(frames) // _FRAME_SAMPLES + 1
        area = renderer.area
        for frame in (*frames[::stride], frames[-1]):
            area = area | self._box_of_frame(camera, frame)
        area = area & _grown(renderer.area, _FARTHEST)
        return _grown(area | self._box_of_frame(camera, renderer.frame), _CAMERA_MARGIN)

    def _box_of_frame(self, camera: int, frame: int) -> QRectF:
        shape = self._edits.animation.elements[camera].shape_at(frame)
        assert isinstance(shape, Camera)
        return QPolygonF([QPointF(*corner) for corner in frame_corners(shape)]).boundingRect()


def _longer_side(area: QRectF) -> float:
    return max(area.width(), area.height())


def _grown(area: QRectF, share: float) -> QRectF:
    return area + margins(_longer_side(area) * share)
