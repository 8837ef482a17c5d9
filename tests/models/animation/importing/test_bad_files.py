"""Files as programs save them, and files that must be refused."""

import gzip
import random
import re

import pytest
from drawings import BOX, imported_file, messages
from pictures import svg

from funfair.models.animation.importing import cutouts, importer, selectors
from funfair.models.text.problems import ReadError

DOT = '<circle r="1"/>'
NAMED = svg('<circle id="été" r="1"/>').decode()
ILLUSTRATOR = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#000;">
]><svg xmlns="&ns_svg;" viewBox="0 0 9 9"><circle id="été" r="1" style="&st0;"/></svg>"""


@pytest.mark.every_version
@pytest.mark.parametrize(
    "data",
    [
        NAMED.encode("utf-8-sig"),
        NAMED.encode("utf-16"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>' + NAMED).encode("latin-1"),
        ('\n<?xml version="1.0" encoding="UTF-16"?>' + NAMED).encode(),
        gzip.compress(NAMED.encode(), mtime=0),
        NAMED.replace('xmlns="http://www.w3.org/2000/svg"', "").encode(),
        ILLUSTRATOR.encode(),
    ],
    ids=range(7),
)
def test_each_way_to_save_a_drawing(data):
    drawing = imported_file(data)
    assert [shape.name for shape in drawing.shapes] == ["été"] and not drawing.warnings


def test_an_entity_reads_no_other_file(tmp_path):
    (tmp_path / "other.txt").write_text("private")
    entity = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    drawing = imported_file(svg("<text>x&a;</text>", before=entity))
    assert drawing.shapes[0].text == "x" and "another file" in messages(drawing)[0]


def chain(link, count):
    return "".join(link.format(this=n, next=n + 1) for n in range(count))


REFUSALS = {
    "is empty": b" \n",
    "seems to be a PNG": b"\x89PNG\r\n",
    "is not an SVG drawing$": b"<html/>",
    "line 3: .*damaged .mismatched tag": b"\n<svg>\n</g>",
    "damaged .Compressed": gzip.compress(svg(DOT))[:-9],
    "damaged .unknown encoding": b'<?xml version="1.0" encoding="martian"?><svg/>',
    "gives no size": svg(DOT, 'width="50%"'),
    "limit of 20 MB$": gzip.compress(b" " * 21_000_000, 1),
    "larger than the limit": svg("&a;" * 9000, before=f'<!DOCTYPE s [<!ENTITY a "{"a" * 9000}">]>'),
    "made of other entities": svg("&b;", before='<!DOCTYPE s [<!ENTITY b "&a;&a;">]>'),
    "nest over the limit of 100": svg("<g>" * 200 + "</g>" * 200),
    "over the limit of 100 deep": svg(chain('<use id="u{this}" href="#u{next}"/>', 200)),
    "nest over the limit of 31": svg(f'<g opacity=".9">{DOT}' * 40 + "</g>" * 40),
    "over the limit of 31 deep": svg(
        chain(f'<clipPath id="c{{this}}" clip-path="url(#c{{next}})">{DOT}</clipPath>', 40)
        + f'<rect {BOX} clip-path="url(#c0)"/>'
    ),
    "100,000 elements, counting": svg(
        chain('<g id="g{this}">' + '<use href="#g{next}"/>' * 9 + "</g>", 9)
    ),
    "limit of 100,000 elements": svg(
        chain(
            '<marker id="m{this}"><path d="M0 0'
            + "h1" * 9
            + '" marker-mid="url(#m{next})"/></marker>',
            9,
        )
        + '<path d="M0 0h1h1" marker-mid="url(#m0)"/>'
    ),
    "paths and text come to": svg(
        f'<path id="p" d="M0 0{"h1" * 50_000}"/>' + '<use href="#p"/>' * 300
    ),
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_names_its_cause(refusal):
    with pytest.raises(ReadError, match=refusal):
        imported_file(REFUSALS[refusal])


@pytest.mark.parametrize(
    "body",
    [
        chain('<g id="g{this}">' + chain('<use href="#g{this}"/>', 10) + "</g>", 10),
        '<path d="M0 0H1" marker-end="url(#m)"/><marker id="m">'
        + chain('<g id="g{this}">' + '<use href="#g{next}"/>' * 9 + "</g>", 9)
        + "</marker>",
    ],
    ids=["in a circle", "in a marker"],
)
def test_too_many_uses_are_refused_before_any_is_read(monkeypatch, body):
    monkeypatch.delattr(importer, "ItemReader")
    with pytest.raises(ReadError, match="100,000 elements"):
        imported_file(svg(body))


@pytest.mark.every_version
@pytest.mark.parametrize(
    "selector", ["x * * * * circle", "x ~ circle", "circle:nth-last-of-type(2)"]
)
def test_selectors_that_look_at_every_relative_are_counted(monkeypatch, selector):
    monkeypatch.setattr(selectors, "MAX_COMPARISONS", 1000)
    body = "<g>" * 12 + DOT * 200 + "</g>" * 12
    assert imported_file(svg(f"<style>g > circle {{ fill: red }}</style>{body}")).shapes
    with pytest.raises(ReadError, match="1,000 comparisons"):
        imported_file(svg(f"<style>{selector} {{ fill: red }}</style>{body}"))


def test_a_film_that_could_not_be_read_back_is_refused(monkeypatch):
    monkeypatch.setattr(importer, "MAX_FILE_BYTES", 100)
    with pytest.raises(ReadError, match="as a film"):
        imported_file(svg(DOT * 9))


BUSY = svg(
    '<linearGradient id="l" x1="0.1" x2="0.6" spreadMethod="reflect" gradientTransform="skewX(9)">'
    '<stop offset="0.2" stop-opacity="0.5"/><stop offset="0.9" stop-color="red"/></linearGradient>'
    '<radialGradient id="r" href="#l" r="0.5" fx="0.4"/>'
    '<clipPath id="c" transform="rotate(9)"><ellipse rx="50" ry="40"/></clipPath>'
    '<marker id="m" markerWidth="4" viewBox="0 0 5 5"><rect width="6" height="3" rx="1"/></marker>'
    '<g transform="matrix(1 0.2 0.1 2 3 4)" clip-path="url(#c)" stroke-width="2">'
    '<path d="M1 2a30 20 9 1 0 40 5q9 9 20 0z"'
    ' fill="url(#r)" stroke="url(#l)" marker-end="url(#m)"/>'
    '<svg x="5" width="40" viewBox="0 0 20 20">'
    '<circle r="30" stroke="red" stroke-dasharray="3 1"/></svg>'
    '<text x="5" y="9" font-size="12" letter-spacing="1" fill="url(#l)">a</text></g>'
).decode()
EXTREMES = ["0", "-5", "1e999", "-1e999", "1e-300", "1e-9", "1e-5", "4e5", "1e14", "90", "5%", ""]


@pytest.mark.parametrize("seed", range(4))
def test_extreme_numbers_give_a_film_that_reads_back_or_a_refusal(monkeypatch, seed):
    monkeypatch.setattr(cutouts, "checked_size", lambda *_: None)  # which starts a process
    chance = random.Random(seed)
    for _ in range(40):
        text = BUSY
        for _ in range(3):
            number = chance.choice(list(re.finditer(r'(?<=[" (])\d+\.?\d*', text)))
            text = text[: number.start()] + chance.choice(EXTREMES) + text[number.end() :]
        try:
            imported_file(text.encode())
        except ReadError as error:
            assert "gives no size" in error.message
