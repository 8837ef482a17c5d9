from itertools import count

import pytest

from funfair.controllers.services.seeds import Seeds


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    seeds = count(1)
    monkeypatch.setattr(Seeds, "new_seed", lambda _: next(seeds))


@pytest.fixture
def first_tab():
    return "get_home"


@pytest.fixture
def tab(app, known_seeds):
    return app.go_to("get_home")
