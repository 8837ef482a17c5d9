"""Inserts elements and effects, and changes colours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtWidgets import QMenu

from funfair.controllers.animation.picture_files import PictureFiles
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.animation.editing import arranging, coloring, timing
from funfair.models.animation.editing.new_shapes import color_over, new_shape
from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.shell import dialogs

_COPY_GAP = 10
_IMAGE_SHARE = 1 / 3


class InsertController(QObject):
    """What is inserted is selected on the stage, and never as text that a key would type over."""

    def __init__(
        self,
        services: Services,
        edits: EditController,
        page: AnimationPage,
        editor: TextEditor,
        pictures: PictureFiles,
    ) -> None:
        super().__init__(edits)
        self._services = services
        self._edits = edits
        self._page = page
        self._editor = editor
        self._pictures = pictures

    def offer_elements(self, menu: QMenu) -> None:
        """Add every kind of element to a menu."""
        for shape_type in ELEMENTS:
            self._offer(menu, shape_type.word(), partial(self._insert_element, shape_type))

    def offer_effects(self, menu: QMenu) -> None:
        """Add every kind of effect to a menu."""
        for effect_type in EFFECTS:
            self._offer(menu, effect_type.word(), partial(self._insert_effect, effect_type))
        self._offer(menu, tr("Fade In"), partial(self._insert_effect, None))

    def pick_color(self, line: int | None = None) -> None:
        """Ask for the colour on a line; by default, at the caret or of what is selected."""
        self._edits.preview.with_script(lambda script: self._pick_color(script, line))

    def _offer(self, menu: QMenu, text: str, insert: Callable[[], None]) -> None:
        def chosen() -> None:
            self._edits.playback.pause()
            self._page.stage.setFocus()
            insert()

        menu.addAction(text).triggered.connect(chosen)

    def _insert_element(self, shape_type: type[Shape]) -> None:
        if shape_type is Copy:
            self._edits.change(self._add_copy)
        elif shape_type is not Image:
            self._edits.change(partial(self._add_shape, shape_type))
        elif name := self._pictures.choose():
            self._edits.change(partial(self._add_image, name))

    def _add_shape(self, shape_type: type[Shape], patch: Patch) -> None:
        middle, own = self._middle()
        if shape_type is Group:
            shape: Shape = Group(name=patch.script.new_name("group"), x=own[0], y=own[1])
        else:
            behind = self._edits.places().color_behind(QRectF(middle, middle))
            color = color_over(shape_type, behind, len(patch.script.elements))
            shape = new_shape(shape_type, [own], color)
        arranging.add_shape(patch, shape, self._edits.selection.group)

    def _add_image(self, name: str, patch: Patch) -> None:
        x, y = self._middle()[1]
        width = round(patch.script.animation.size[0] * _IMAGE_SHARE)
        image = Image(file=name, x=x - width // 2, y=y - width // 2, width=width)
        arranging.add_shape(patch, image, self._edits.selection.group)

    def _add_copy(self, patch: Patch) -> None:
        if (index := self._edits.selection.only) is None:
            self._tell(tr("Select the one element to copy first."))
        else:
            left, _, right, _ = self._edits.places().box(index)
            arranging.add_copy(patch, index, round(right - left) + _COPY_GAP)

    def _middle(self) -> tuple[QPointF, tuple[int, int]]:
        """Return the middle of what is in view, on the canvas and in the entered group."""
        places = self._edits.places()
        middle = self._page.stage.middle()
        area = places.renderer.area
        middle = middle if self._page.stage.zoom and area.contains(middle) else area.center()
        own = places.inside(self._edits.selection.group).inverted()[0].map(middle)
        return middle, (round(own.x()), round(own.y()))

    def _insert_effect(self, effect_type: type[Effect] | None) -> None:
        def insert(patch: Patch) -> None:
            indexes = self._edits.selection.indexes
            frame = self._edits.playback.frame
            if not indexes:
                self._tell(tr("An effect needs a shape: select one first."))
            for index in indexes:
                shape = patch.script.elements[index].shape
                if effect_type is None:
                    timing.fade_in(patch, index, frame)
                elif timing.can_have(shape, effect_type):
                    timing.add_effect(patch, index, effect_type, frame)
                else:
                    words = effect_type.word(), shape.word()
                    self._tell(tr("{} does nothing to a {}.").format(*words))

        self._edits.change(insert)

    def _pick_color(self, script: Script, line: int | None) -> None:
        lines, column = self._color_lines(script, line)
        if not lines:
            self._tell(tr("This has no colour of its own: select a shape."))
            return
        revision = self._edits.state.revision
        old = coloring.color_at(script, lines[0], column)
        color = dialogs.choose_color(self._page, old) if old else None
        # The dialog may have stood open while the file was changed on disk.
        if color is None or self._edits.state.revision != revision:
            return

        def recolor(patch: Patch) -> None:
            for each in lines:
                coloring.recolor(patch, each, color, column)

        self._edits.change(recolor)

    def _color_lines(self, script: Script, line: int | None) -> tuple[list[int], int]:
        """Return the lines whose colour is meant, and the column that picks a gradient's stop."""
        indexes = self._edits.selection.indexes
        caret = self._editor.current_line()
        column = self._editor.textCursor().positionInBlock() if line in (None, caret) else 0
        index = script.element_at(caret)
        is_at_caret = indexes == (() if index is None else (index,))
        if line is not None or (is_at_caret and coloring.color_at(script, caret, column)):
            return [line or caret], column
        lines = [script.drafts[it].line for it in script.families(indexes)] if indexes else [0]
        return [it for it in lines if coloring.color_at(script, it)], 0

    def _tell(self, text: str) -> None:
        self._services.notices.tell(text, Topic.STUDIO)
