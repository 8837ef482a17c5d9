"""Runs resvg as a program of its own, within limits.

A few hundred bytes of SVG can overflow resvg's stack, ask it for a terabyte, or keep it busy for
ever. Here, that ends only this process.

Each pickle on its input is a job: resvg's arguments, and the seconds and the bytes that it may
take. Each pickle on its output is a PNG's bytes, or else resvg's message.
"""

import os
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from time import process_time
from typing import Any

OUT_OF_TIME = 9
"""The exit status after a job that took too long."""

_STACK_BYTES = 64 * 2**20  # room for the 1,024 levels of nesting that resvg allows
_SECONDS_BETWEEN_LOOKS = 0.1


def main() -> None:
    """Do jobs until the input ends."""
    threading.stack_size(_STACK_BYTES)
    with ThreadPoolExecutor(max_workers=1) as executor:
        while sys.stdin.buffer.peek():  # type: ignore[union-attr]
            arguments, seconds, memory = pickle.load(sys.stdin.buffer)
            _limit_memory(memory)
            deadline = process_time() + seconds  # processor time, so a busy machine is no excuse
            job = executor.submit(_draw, arguments)
            while wait([job], _SECONDS_BETWEEN_LOOKS).not_done:
                if process_time() > deadline:
                    os._exit(OUT_OF_TIME)
            pickle.dump(job.result(), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _draw(arguments: dict[str, Any]) -> bytes | str:
    import resvg_py  # the parent imports this module too, and has no use for it

    try:
        return resvg_py.svg_to_bytes(**arguments)
    except ValueError as error:
        return str(error)


def _limit_memory(most_bytes: int) -> None:
    """Limit what this process may allocate. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling != resource.RLIM_INFINITY:
            most_bytes = min(most_bytes, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, ceiling))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash is expected, and leaves no file
