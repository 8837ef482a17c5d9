"""Importing a drawing costs the same for each part, however many there are."""

from drawings import HalfSquareFonts
from measuring import report, side_by_side
from pictures import svg

from funfair.models.animation.importing.importer import import_drawing

SIZES = (300, 3_000)
# Each part has what could cost the square of the size: a rule, a link in a chain, and one name.
PART = """
<style>.c{n} {{ stroke: teal }}</style>
<linearGradient id="g{n}" href="#g{before}"/>
<clipPath id="c{n}"><circle cx="{x}" cy="{y}" r="9"/></clipPath>
<path class="c{n}" data-name="leaf" fill="url(#g{n})" clip-path="url(#c{n})"
 d="M{x} {y}c9 0 9 9 0 9a5 5 0 0 1 0-9z"/>
"""
FIRST = '<linearGradient id="g-1"><stop/><stop offset="1" stop-color="red"/></linearGradient>'


def drawing(count):
    parts = (PART.format(n=n, before=n - 1, x=n % 997, y=n % 701) for n in range(count))
    return svg(FIRST + "".join(parts), 'viewBox="0 0 1000 700"')


def test_import_time_is_linear():
    def importing(data):
        return lambda: import_drawing(data, "drawing", HalfSquareFonts())

    works = [importing(drawing(count)) for count in SIZES]
    assert len(works[0]().shapes) == 2 * SIZES[0]
    few, many = side_by_side(*works, rounds=3)
    name = f"Import time a part, {SIZES[1]:,} against {SIZES[0]}"
    report(name, many / SIZES[1], few / SIZES[0], at_most=1.3, unit="µs")
