"""The level picker on a classroom's computer, against the same picker for one player."""

import pytest
from household import join
from measuring import report, side_by_side

from funfair.models.gravity.catalogue import shipped_levels, shipped_replay
from funfair.models.storage.store import Result

WINS_OF_EACH_LEVEL = 5


@pytest.fixture
def first_tab():
    return "gravity"


def test_opening_the_picker_among_thirty_players(app, monkeypatch):
    wins = [
        Result("gravity", level.identity(), 900 + again, {}, shipped_replay(index).to_text())
        for index, level in enumerate(shipped_levels())
        for again in range(WINS_OF_EACH_LEVEL)
    ]
    app.services.store.add(*wins)
    for number in range(29):
        join(app, f"Pupil {number}").add(*wins)

    def open_picker():
        app.tab.player.levels.show_picker()
        app.window.grab()

    def open_picker_alone():
        with monkeypatch.context() as patch:
            patch.setattr(app.services.players, "others", list)
            open_picker()

    runs = [shipped_replay(index) for index in range(len(shipped_levels()))]
    crowded, alone, floor = side_by_side(
        open_picker, open_picker_alone, lambda: [run.play() for run in runs], rounds=7
    )
    report("Opening the picker among 30 players, against one", crowded, alone, at_most=2)
    report("The former, against playing the 24 shipped runs", crowded, floor, at_most=2.2)
