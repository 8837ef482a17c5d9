import pytest
from builder import Builder


@pytest.fixture(params=["gravity", "crab"])
def maker(app, request):
    """Each game's sandbox, on an empty map."""
    return Builder(app, request.param)


@pytest.fixture
def easy(maker):
    """Each game's sandbox, with an easy level just built."""
    maker.build_easy_level()
    return maker


@pytest.fixture
def gravity(app):
    return Builder(app, "gravity")
