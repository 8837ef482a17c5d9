"""Chooses the tests that the models' coverage is measured on. The others run untraced.

So `--cov` can be added to a run of the whole suite. A line that only a window happens to reach
is not taken for tested, and a slow test is spared the tracer, which makes it five times slower.
"""

from contextlib import ExitStack, contextmanager

import pytest

# The vector writers are models, but their tests need Qt for fonts and pictures.
TESTS_OF_MODELS = (
    "tests/models/",
    "tests/levels/",
    "tests/app/",
    "tests/views/export/test_pixels_and_words.py",
    "tests/views/export/test_vector_clips.py",
    "tests/views/export/test_vectors.py",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(TESTS_OF_MODELS) and not item.get_closest_marker("slow"):
        item.add_marker("traced")


@contextmanager
def tracers_stopped():
    """Stop every tracer: an xdist worker has two, and one would take over from the other."""
    from coverage import Coverage  # the other versions' environments don't have it

    with ExitStack() as restarts:
        while tracer := Coverage.current():
            tracer.stop()
            restarts.callback(tracer.start)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Leave a test untraced, and its fixtures too, which pytest-cov's `no_cover` would not."""
    if not item.config.getoption("cov_source", None) or item.get_closest_marker("traced"):
        return (yield)
    with tracers_stopped():
        return (yield)
