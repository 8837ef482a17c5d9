"""Chooses the tests that the models' coverage is measured on. The others run untraced.

So `--cov` can be added to a run of the whole suite. A line that only a window happens to reach
is not taken for tested, and a slow test is spared the tracer, which makes it five times slower.
"""

import pytest

# The vector writers are models, but their tests need Qt for fonts and pictures.
TESTS_OF_MODELS = (
    "tests/models/",
    "tests/levels/",
    "tests/app/",
    "tests/views/export/test_vectors.py",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(TESTS_OF_MODELS) and not item.get_closest_marker("slow"):
        item.add_marker("traced")


def running_coverage(config):
    if not config.getoption("cov_source", None):
        return None
    from coverage import Coverage  # the other versions' environments don't have it

    return Coverage.current()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Stop the tracer round a test and its fixtures: pytest-cov's `no_cover` traces fixtures."""
    coverage = running_coverage(item.config)
    if coverage is None or item.get_closest_marker("traced"):
        return (yield)
    coverage.stop()
    try:
        return (yield)
    finally:
        coverage.start()
