"""Pictures are decoded on whichever thread draws them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from funfair.models.animation.values.pictures import Picture
from funfair.views.animation.drawing.image_painter import decoded

SLIDES_RIGHT = b"""<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
<rect width="16" height="32" fill="red">
<animateTransform attributeName="transform" type="translate" from="0 0" to="16 0" dur="1000s"/>
</rect></svg>"""


@pytest.mark.every_version
def test_an_animated_svg_is_a_still_and_starts_no_timer_on_a_worker(qapp, qtlog):
    with ThreadPoolExecutor() as pool:
        image = pool.submit(decoded, Picture(SLIDES_RIGHT, "SVG", (32, 32)), 32).result()
    assert [record.message for record in qtlog.records] == []
    assert (image.pixelColor(8, 16).name(), image.pixelColor(24, 16).alpha()) == ("#ff0000", 0)
