import pytest
from docs_tables import on_page_markdown


def test_a_marker_becomes_its_blocks_table():
    page = on_page_markdown("Above\n<!-- keys funfair.models.animation.shapes.Circle -->\nBelow")
    assert page.startswith("Above\n| Key |") and page.endswith("|\nBelow")
    assert "| `r` | `10` | The radius | `radius` |" in page


def test_a_tuple_gives_a_section_for_each_block():
    page = on_page_markdown("<!-- keys funfair.models.animation.effects.INSTANT_EFFECTS -->")
    assert "#### Show" in page and "#### Jump" in page
    assert "Also written `Change`." in page
    assert "| `start` | required |" in page


def test_a_marker_that_names_nothing_fails():
    with pytest.raises(AttributeError):
        on_page_markdown("<!-- keys funfair.models.animation.shapes.Nothing -->")
