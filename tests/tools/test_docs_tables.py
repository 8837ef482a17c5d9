import pytest
from docs_tables import PAGE, with_tables

ANIMATION = "funfair.models.animation"


def tables(marker):
    return with_tables(f"Above\n<!-- keys {marker} -->\nstale\n<!-- end -->\nBelow")


def test_the_manual_holds_the_tables_of_the_declarations():
    page = PAGE.read_text(encoding="utf-8")
    assert "| `r` | `10` | The radius | `radius` |" in page
    assert page.count("<!-- keys ") == page.count("<!-- end -->")
    assert page == with_tables(page), "run python tools/docs_tables.py"


def test_a_marker_gets_its_blocks_table():
    page = tables(f"{ANIMATION}.shapes.circle.Circle")
    assert "-->\n\n| Key |" in page and page.endswith("|\n\n<!-- end -->\nBelow")
    assert "| `r` | `10` | The radius | `radius` |" in page and "stale" not in page


def test_a_tuple_gives_a_section_for_each_block():
    page = tables(f"{ANIMATION}.effects.catalogue.INSTANT_EFFECTS")
    assert "#### Show" in page and "#### Jump" in page
    assert "Also written `Change`." in page
    assert "| `start` | required |" in page


def test_shared_keys_can_be_left_out():
    page = tables(
        f"{ANIMATION}.effects.catalogue.MOTIONS without {ANIMATION}.effects.motions.Motion"
    )
    assert "| `angle` | required, or by |" in page and "`start`" not in page


def test_a_marker_that_names_nothing_fails():
    with pytest.raises(AttributeError):
        tables(f"{ANIMATION}.shapes.Nothing")
