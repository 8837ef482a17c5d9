"""How Funfair starts a program of its own: with its Python, or as the standalone bundle."""

import sys

HELPER_OPTION = "--helper"
"""Makes the bundle run one of `HELPERS`, as it has no Python to ask."""
JOBS = "funfair.controllers.services.job_process"
SPEAKER = "funfair.controllers.services.speaker"
SVG_RENDERER = "funfair.models.pictures.svg_process"
SOUND_DECODER = "funfair.models.sounds.decoder_process"
HELPERS = (JOBS, SPEAKER, SVG_RENDERER, SOUND_DECODER)

# A helper is given this process's import path, so that it finds whatever a job was pickled from.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from {} import main; main()"


def is_bundle() -> bool:
    """Return whether this is the standalone app, in which `sys.executable` is Funfair itself."""
    return bool(getattr(sys, "frozen", False))


def helper_arguments(module: str) -> list[str]:
    """Return the arguments that make `sys.executable` run the `main` of one of `HELPERS`."""
    if is_bundle():
        return [HELPER_OPTION, module]
    return ["-c", _PROGRAM.format(module), *sys.path]
