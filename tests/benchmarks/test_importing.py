"""Importing a drawing costs the same for each part, however many there are."""

from xml.etree import ElementTree

from drawings import HalfSquareFonts
from measuring import once_between, report, side_by_side
from pictures import svg

from funfair.controllers.services.gc_policy import collector_paused
from funfair.models.animation.importing.importer import import_drawing

SIZES = (150, 1_500)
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


def importing(count):
    data = drawing(count)

    def import_parts():
        with collector_paused():  # as it is in the window
            return import_drawing(data, "drawing", HalfSquareFonts())

    return import_parts


def test_import_time_is_linear():
    few_parts, many_parts = SIZES
    import_few = importing(few_parts)
    assert len(import_few().shapes) == 2 * few_parts
    many, few = once_between(importing(many_parts), import_few, rounds=3)
    name = f"Import time a part, {many_parts:,} against {few_parts}"
    report(name, many / many_parts, few / few_parts, at_most=1.3, unit="µs")


def test_importing_against_only_parsing_the_xml():
    data = drawing(20)
    ours, plain = side_by_side(importing(20), lambda: ElementTree.fromstring(data), rounds=25)
    report("Import 20 parts, against only parsing their XML", ours, plain, at_most=220)
