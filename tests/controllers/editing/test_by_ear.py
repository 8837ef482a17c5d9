"""What the sandbox announces, and the units that it shows and speaks."""

from builder import OBSTACLE
from PySide6.QtWidgets import QLineEdit

from funfair.models.level.quantities import COUNT, unit_of
from funfair.models.text.fields import keys_of


def test_what_is_placed_selected_moved_and_deleted_is_announced(app, maker, heard):
    name = OBSTACLE[maker.game]
    maker.place_obstacle(300, 300)
    maker.place_obstacle(500, 300)
    app.press("PgUp", "Down", "Ctrl+A", "Delete", "Ctrl+Z", "PgDown", "Esc")
    assert [text for text in heard if "problem" not in text and "proven" not in text] == [
        f"Placed: {name} at 300, 300.",
        f"Placed: {name} at 500, 300.",
        f"Selected: {name} at 300, 300.",
        f"Changed: {name} at 300, 310.",
        "Selected: 2 items.",
        "Deleted: 2 items.",
        "Placed: 2 items.",
        f"Selected: {name} at 300, 310.",
        "Nothing is selected.",
    ]


def test_a_verdict_is_announced_when_it_changes_or_is_asked_for(easy, heard):
    easy.pause()
    verdict = easy.page.verdict.text()
    assert verdict.startswith("Proven") and heard.count(verdict) == 1
    heard.clear()
    easy.rename("Mine")
    easy.pause()
    assert verdict not in heard and "Checking…" not in heard
    easy.prove()
    assert heard[-1].startswith("Proven")


def test_a_problem_is_announced_once(gravity, heard):
    gravity.build_easy_level()
    assert heard.count("No problems are left.") == 1
    gravity.place("Door", 600, 500)
    gravity.place_obstacle(600, 100)
    (problem,) = gravity.problems()
    assert heard.count(f"1 problem: {problem}") == 1


def test_every_number_shows_and_speaks_its_unit(maker):
    panel = maker.page.properties
    for block in (maker.level, *(kind() for kind in maker.level.ITEM_TYPES)):
        panel.show_blocks([block])
        for key in keys_of(type(block)):
            unit = unit_of(key)
            if unit not in (None, COUNT):
                field = panel.fields[key.attribute]
                assert isinstance(field, QLineEdit) and field.unit.text() == unit.symbol
                assert field.accessibleName().endswith(unit.spoken.format(""))


def test_a_share_is_shown_and_typed_in_per_cent(gravity):
    gravity.place("Sludge", 300, 300)
    assert gravity.page.properties.fields["friction"].text() == "50"
    gravity.type("friction", "35")
    assert gravity.last.friction == 0.35
