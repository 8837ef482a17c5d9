"""Inserts elements, effects and entrances, and changes colours."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from attrs import evolve
from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QAction, QTransform
from PySide6.QtWidgets import QMenu

from funfair.controllers.animation.lengthening import lengthening
from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.gestures import within
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing import arranging, coloring, framing, new_effects
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance, Order
from funfair.models.animation.editing.entrances.removal import clear_entrances
from funfair.models.animation.editing.measuring import pixel_in, rounded_to_pixel
from funfair.models.animation.editing.morph_targets import morph_pair
from funfair.models.animation.editing.new_shapes import color_over, in_units_of_group, new_shape
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Morph
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.colors import Rgba
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.places import affine_of, measured_box
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.shell import dialogs

_COPY_GAP = 10
_IMAGE_SHARE = 1 / 3

_Addition = Callable[[ScriptPatch, Sequence[int], int], list[str]]
"""Adds something to some elements in a frame, and returns the sentences to tell the user."""


class InsertController(QObject):
    """The Insert menu and the Colour button.

    A new element is selected on the stage, and never as text that a key would type over.

    Attributes:
        members_entered: Emitted with the names of the groups whose members were given entrances.
        scene_wanted: Emitted to add a scene.
    """

    members_entered = Signal(object)
    scene_wanted = Signal()

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        page: AnimationPage,
        editor: TextEditor,
        media: MediaFiles,
    ) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._page = page
        self._editor = editor
        self._media = media
        self._stagger = QAction(tr("One After Another"), self, checkable=True, checked=True)

    def offer_elements(self, menu: QMenu) -> None:
        """Add every kind of element to a menu, but for a sound, which comes as a file does."""
        for shape_type in ELEMENTS:
            if shape_type is not Sound:
                self._offer(menu, shape_type.word(), partial(self._insert_element, shape_type))

    def offer_effects(self, menu: QMenu) -> None:
        """Add every kind of effect to a menu."""
        for effect_type in EFFECTS:
            self._offer(menu, effect_type.word(), partial(self._insert_effect, effect_type))
        menu.aboutToShow.connect(partial(self._enable_effects, menu))

    def select_camera(self) -> None:
        """Select the camera that films the frame on the stage, adding one if there is none."""

        def select(patch: ScriptPatch) -> None:
            camera = patch.script.animation.shot_at(self._edits.playback.frame).camera
            self._select_or_add_camera(patch, camera)

        self._edits.playback.pause()
        self._edits.change(select)

    def offer_entrances(self, menu: QMenu) -> None:
        """Add every kind of entrance to a menu."""
        for entrance, title in _entrance_titles().items():
            self._offer(menu, title, partial(self._insert_entrance, entrance))
        self._offer(menu, tr("None", "entrance"), partial(self._add_to_selection, _clear_entrances))
        menu.addSeparator()
        menu.addAction(self._stagger)
        self._edits.selection_changed.connect(
            lambda: menu.setEnabled(not self._are_only_directions_selected())
        )

    def pick_color(self, line: int | None = None) -> None:
        """Ask for the colour on a line; by default, at the caret or as the selection shows."""
        self._edits.preview.with_script(lambda script: self._pick_color(script, line))

    def _offer(self, menu: QMenu, text: str, insert: Callable[[], None]) -> None:
        def chosen() -> None:
            self._edits.playback.pause()
            self._page.stage.setFocus()
            insert()

        menu.addAction(text).triggered.connect(chosen)

    def _enable_effects(self, menu: QMenu) -> None:
        """A camera takes only some effects, and a scene or a sound none."""
        elements = self._edits.animation.elements
        shapes = [elements[index].shape for index in self._edits.selection.indexes]
        are_directions = self._are_only_directions_selected()
        for action, effect_type in zip(menu.actions(), EFFECTS, strict=True):
            can_act = any(new_effects.can_have(shape, effect_type) for shape in shapes)
            action.setEnabled(can_act or not are_directions)

    def _are_only_directions_selected(self) -> bool:
        elements = self._edits.animation.elements
        indexes = self._edits.selection.indexes
        return bool(indexes) and all(
            isinstance(elements[index].shape, Direction) for index in indexes
        )

    def _insert_camera(self, patch: ScriptPatch) -> None:
        """A scene is given a camera of its own even if the film has one."""
        scene = patch.script.animation.shot_at(self._edits.playback.frame).scene
        self._select_or_add_camera(patch, patch.script.tree.cameras.get(scene))

    def _select_or_add_camera(self, patch: ScriptPatch, camera: int | None) -> None:
        if camera is None:
            framing.add_camera(patch, self._edits.playback.frame)
        else:
            self._edits.select_elements([camera])

    def _insert_element(self, shape_type: type[Shape]) -> None:
        if shape_type is Copy:
            self._edits.change(self._add_copy)
        elif shape_type is Camera:
            self._edits.change(self._insert_camera)
        elif shape_type is Scene:
            self.scene_wanted.emit()
        elif shape_type is Image:
            if name := self._media.choose_picture():
                self._edits.change(partial(self._add_image, name))
        else:
            self._edits.change(partial(self._add_shape, shape_type))

    def _add_shape(self, shape_type: type[Shape], patch: ScriptPatch) -> None:
        middle = self._middle_of_view()
        place = within(self._to_canvas(), middle)
        behind = self._edits.places().color_behind(QRectF(middle, middle))
        color = color_over(shape_type, behind, len(patch.script.elements))
        shape = new_shape(shape_type, [place], color, self._pixel())
        if shape_type is Group:
            shape = evolve(shape, name=patch.new_name("group"))
        self._add_on_top(patch, shape)

    def _add_image(self, name: str, patch: ScriptPatch) -> None:
        pixel = self._pixel()
        x, y = within(self._to_canvas(), self._middle_of_view())
        width = round(patch.script.animation.size[0] * _IMAGE_SHARE)
        left = round(x / pixel) - width // 2
        top = round(y / pixel) - width // 2
        image = in_units_of_group(Image(file=name, x=left, y=top, width=width), pixel)
        self._add_on_top(patch, image)

    def _add_on_top(self, patch: ScriptPatch, shape: Shape) -> None:
        edits = self._edits
        arranging.add_shape(patch, shape, edits.selection.group, frame=edits.playback.frame)

    def _add_copy(self, patch: ScriptPatch) -> None:
        index = self._edits.selection.only
        if index is None or isinstance(patch.script.elements[index].shape, Direction):
            self._tell(tr("Select the one element to copy first."))
        else:
            left, _, right, _ = self._edits.places().box(index)
            pixel = self._pixel()
            step = rounded_to_pixel(right - left + _COPY_GAP * pixel, pixel)
            arranging.add_copy(patch, index, step)

    def _middle_of_view(self) -> QPointF:
        """Return the middle of the view if that is zoomed and on the canvas, or the canvas's."""
        middle = self._page.stage.middle()
        canvas = self._edits.places().renderer.area
        is_zoomed = self._page.stage.zoom and self._edits.framed_camera is None
        if is_zoomed and canvas.contains(middle):
            return middle
        return canvas.center()

    def _to_canvas(self) -> QTransform:
        """Return the transform from the coordinates of the group that has been entered."""
        return self._edits.places().inside(self._edits.selection.group)

    def _pixel(self) -> float:
        """Return the size of a canvas pixel in the group that has been entered."""
        return pixel_in(affine_of(self._to_canvas()))

    def _insert_effect(self, effect_type: type[Effect]) -> None:
        self._add_to_selection(partial(self._add_effects, effect_type))

    def _add_effects(
        self, effect_type: type[Effect], patch: ScriptPatch, indexes: Sequence[int], frame: int
    ) -> list[str]:
        script = patch.script
        news = []
        added = []
        pair = morph_pair(script, indexes) if effect_type is Morph else None
        if pair is not None:
            added.append(new_effects.add_morph(patch, *pair, frame))
            news.append(tr("One shape becomes the other, which is now a template."))
        else:
            for index in indexes:
                shape = script.elements[index].shape
                if new_effects.can_have(shape, effect_type):
                    added.append(new_effects.add_effect(patch, index, effect_type, frame))
                else:
                    message = tr("{} does nothing to a {}.")
                    news = [message.format(effect_type.word(), shape.word())]
            if added and effect_type is Morph:
                patch.choose(indexes)
                news.append(tr("To morph into a shape of your own, select both shapes."))
        if new_length := max((effect.new_length or 0 for effect in added), default=0):
            news.insert(0, lengthening(script, new_length))
        elif any(effect.is_chasing for effect in added):
            news.insert(0, tr("The Erase chases the Draw. For a spinner, repeat both."))
        elif any(effect.start < frame for effect in added):
            if script.elements[indexes[0]].scene is None:
                news.insert(0, tr("The effect starts earlier, so that it ends with the film."))
            else:
                news.insert(0, tr("The effect starts earlier, so that it ends with its scene."))
        return news

    def _insert_entrance(self, entrance: Entrance) -> None:
        self._add_to_selection(partial(self._add_entrance, entrance))

    def _add_entrance(
        self, entrance: Entrance, patch: ScriptPatch, indexes: Sequence[int], frame: int
    ) -> list[str]:
        order = Order.STAGGERED if self._stagger.isChecked() else Order.TOGETHER
        outcome = add_entrance(patch, indexes, entrance, frame, order, cache(measured_box))
        if outcome.end is None:
            return [tr("There is nothing in this group to bring in.")]
        self.members_entered.emit(outcome.opened_groups)
        if outcome.new_length is not None:
            return [lengthening(patch.script, outcome.new_length), tr("Play to see the entrance.")]
        if outcome.has_replaced:
            return [tr("This entrance replaces the old one."), tr("Play to see the entrance.")]
        return [tr("Play to see the entrance.")]

    def _add_to_selection(self, add: _Addition) -> None:
        """Add something to the selection at the frame on the stage, and tell what came of it."""

        def insert(patch: ScriptPatch) -> None:
            indexes = self._edits.selection.indexes
            if not indexes:
                self._tell(tr("An effect needs a shape: select one first."))
            else:
                self._tell(" ".join(add(patch, indexes, self._edits.playback.frame)))

        self._edits.change(insert)

    def _pick_color(self, script: Script, line: int | None) -> None:
        """A line's own colour is meant by its swatch, and by the caret while the text has focus."""
        caret_line = self._editor.current_line()
        if line is None and self._editor.hasFocus():
            line = caret_line
        column = self._editor.textCursor().positionInBlock() if line == caret_line else 0
        if line is not None and (old := coloring.color_on_line(script, line, column)):
            if color := self._ask_for_color(old):
                self._edits.change(lambda patch: coloring.recolor_line(patch, line, color, column))
        else:
            self._pick_color_of_selection(script)

    def _pick_color_of_selection(self, script: Script) -> None:
        self._edits.playback.pause()
        indexes = self._edits.selection.indexes
        frame = self._edits.playback.frame
        keys = coloring.color_keys(script, indexes, frame)
        if not keys:
            self._tell(tr("This has no colour of its own: select a shape."))
            return
        color = self._ask_for_color(coloring.color_of(script, keys[0]))
        if color is None:
            return

        def recolor(patch: ScriptPatch) -> None:
            for key in coloring.color_keys(patch.script, indexes, frame):
                coloring.recolor(patch, key, color)

        self._edits.change(recolor)

    def _ask_for_color(self, old: Rgba) -> Rgba | None:
        """The dialog may stand open while the file is changed on disk: that cancels it."""
        revision = self._edits.state.revision
        color = dialogs.choose_color(self._page, old)
        return color if self._edits.state.revision == revision else None

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.STUDIO)


def _clear_entrances(patch: ScriptPatch, indexes: Sequence[int], frame: int) -> list[str]:
    if clear_entrances(patch, indexes, frame):
        return [tr("The entrance is taken out.")]
    return [tr("This has no entrance.")]


def _entrance_titles() -> dict[Entrance, str]:
    return {
        Entrance.POP: tr("Pop"),
        Entrance.FADE: tr("Fade In"),
        Entrance.SLIDE_FROM_BELOW: tr("Slide from Below"),
        Entrance.SLIDE_FROM_ABOVE: tr("Slide from Above"),
        Entrance.SLIDE_FROM_LEFT: tr("Slide from the Left"),
        Entrance.SLIDE_FROM_RIGHT: tr("Slide from the Right"),
        Entrance.DRAW_ON: tr("Draw On"),
    }
