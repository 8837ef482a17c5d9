"""Makes the elements of a film from an SVG file's bytes.

The work goes in four steps: the file becomes styled `Node`s; those become `Item`s, which say what
is drawn where; those become `Part`s, in the film's own shapes; and the parts are arranged.
"""

from funfair.models.animation.importing.areas import holds
from funfair.models.animation.importing.arrangement import arranged
from funfair.models.animation.importing.canvas import Canvas, Resize, canvas_of
from funfair.models.animation.importing.cutout_markup import Layer
from funfair.models.animation.importing.cutouts import TooManyCutoutsError
from funfair.models.animation.importing.expansion import check_expansion
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.images import EmbeddedImages
from funfair.models.animation.importing.imported_drawing import ImportedDrawing
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.item_reader import ItemReader
from funfair.models.animation.importing.limits import MAX_NESTING, too_deep
from funfair.models.animation.importing.part import Part, as_one
from funfair.models.animation.importing.part_maker import PartMaker
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import IDENTITY
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.values.paints import is_clear
from funfair.models.animation.vector.boxes import grown
from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import MAX_FILE_BYTES, MAX_FILE_MEGABYTES
from funfair.models.text.problems import ReadError

_UNSEEN_OVERFLOW = 0.5  # in pixels


def import_drawing(
    data: bytes, name: str, fonts: FontMeasures, resize: Resize | None = None
) -> ImportedDrawing:
    """Return a drawing as shapes. Its pictures are named after `name`. Raises `ReadError`."""
    try:
        return _imported(SvgFile(data), name, fonts, resize)
    except RecursionError:  # each kind of nesting is within its limit, but one is within another
        raise too_deep(MAX_NESTING, None) from None


def _imported(
    file: SvgFile, name: str, fonts: FontMeasures, resize: Resize | None
) -> ImportedDrawing:
    canvas = canvas_of(file, resize)
    check_expansion(file)
    images = EmbeddedImages(file.notes)
    items = ItemReader(file, fonts, images)
    root = items.contents(file.root, canvas.viewport)
    root.transform = canvas.matrix.within(items.transform_of(root))
    maker = PartMaker(file, items, images, canvas, name)
    try:
        whole = maker.part(root, IDENTITY, [])
    except TooManyCutoutsError:
        maker = PartMaker(file, items, images, canvas, name)
        reason = tr("too many parts that would each be one")
        whole = maker.cutouts.part(Layer(root, root.transform), reason)
    parts = [part for part in (_background(root, canvas), whole) if part is not None]
    everything = as_one(parts)
    shapes = arranged(everything, canvas.size, canvas.rounding)
    shown = {shape.file for shape in shapes if isinstance(shape, Image) and shape.file}
    maker.cutouts.check_and_warn(shown)
    if not shapes:
        file.notes.add(file.root.line, tr("the drawing has nothing to show"))
    drawing = ImportedDrawing(
        size=canvas.size,
        shapes=shapes,
        pictures={name: data for name, data in maker.pictures.files.items() if name in shown},
        overflows=everything is not None and _overflows(everything, canvas),
        warnings=file.notes.sorted(),
    )
    if len(drawing.text().encode()) > MAX_FILE_BYTES:
        message = tr("as a film it would be larger than the limit of {} MB")
        raise ReadError(message.format(MAX_FILE_MEGABYTES))
    return drawing


def _overflows(part: Part, canvas: Canvas) -> bool:
    return not holds(grown((0, 0, *canvas.size), _UNSEEN_OVERFLOW), part.box)


def _background(root: Item, canvas: Canvas) -> Part | None:
    """Return the colour that CSS gives behind a drawing as a shape, to go wherever that goes."""
    color = root.style.color(root.style["background-color"])
    if is_clear(color):
        return None
    width, height = canvas.size
    shape = Rect(width=width, length=height, color=color)
    return Part(shape, shape.box(), root.node.line, label="background")
