"""Runs resvg as a program of its own, within limits.

A few hundred bytes of SVG can overflow resvg's stack, ask it for a terabyte, or keep it busy for
ever. Here, that ends only this process.
"""

from typing import Any

from funfair.models.helpers.serving import serve


def main() -> None:
    """Draw until the input ends. A job is resvg's arguments, and its answer a PNG or an error."""
    serve(_draw)


def _draw(arguments: dict[str, Any]) -> bytes | Exception:
    try:
        import resvg_py  # here, so that a failure to load it is an answer too

        return resvg_py.svg_to_bytes(**arguments)
    except (ImportError, ValueError) as error:
        return error
