"""An image in a vector export."""

from functools import cached_property

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.vector.artwork import Artwork, Bitmap
from funfair.models.animation.vector.node import VectorNode


class ImageNode(VectorNode):
    """An image, which is embedded as a bitmap of about the size at which it is seen."""

    shape: Image

    def __init__(self, element: Element, artwork: Artwork) -> None:
        super().__init__(element)
        self.artwork = artwork

    @cached_property
    def bitmap(self) -> Bitmap | None:
        return self.artwork.bitmap(self.shape, self.inner_zoom, self.seen_box)

    def has_paint(self, start: float, end: float) -> bool:
        return self.shape.picture is not None
