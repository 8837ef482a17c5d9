import pytest
from builder import Builder


@pytest.fixture(params=["gravity", "crab"])
def game(request):
    return request.param


@pytest.fixture
def first_tab(request):
    return request.getfixturevalue("game") if "game" in request.fixturenames else ""


@pytest.fixture
def maker(app, game):
    """Each game's sandbox, on an empty map."""
    return Builder(app, game)


@pytest.fixture
def easy(maker):
    """Each game's sandbox, with an easy level just built."""
    maker.build_easy_level()
    return maker


@pytest.fixture
def gravity(app):
    return Builder(app, "gravity")
