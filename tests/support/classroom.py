"""Packs, signed replays and files of results, made quickly from levels whose wins are known.

lesson = Lesson("gravity")                  # or "crab", or "noisettes"
pack_path = lesson.write_pack(tmp_path)
lesson.write_results(inbox, "Ann")          # a win of every level
lesson.write_results(inbox, "Bo", [lesson.run(0, wait=30, speed=0.5)])
lesson.write_replay(inbox, lesson.run(1, "Cy", helped="hints"))
table = lesson.mark(inbox)
"""

import hashlib
from functools import cache
from itertools import islice
from pathlib import Path

from attrs import evolve

from funfair.models.crab.coast import coast_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.gravity.replay import GravityReplay
from funfair.models.level.pack import Pack, read_pack
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.replay import NoisettesReplay, recorded
from funfair.models.noisettes.solver import solve
from funfair.models.players.player import Player
from funfair.models.realtime.inputs import Inputs
from funfair.models.results.marking import mark
from funfair.models.results.results_file import SentResults, SentRun

REPLAYS = {"gravity": GravityReplay, "crab": CrabReplay, "noisettes": NoisettesReplay}
GAMES = tuple(REPLAYS)

_FIRST_LIGHT = Path(__file__).parents[2] / "levels" / "gravity" / "01-first-light.replay"


def no_progress(_share):
    pass


@cache
def _proven_level(game, index):
    """Return a level with its proof. Each index gives one that plays differently."""
    if game == "noisettes":
        level = shipped_levels()[index]
        return evolve(level, proof=recorded(level, solve(level.start)).as_proof())
    if game == "gravity":
        level = GravityReplay.read(_FIRST_LIGHT.read_text("utf-8")).value.levels[0]
        return evolve(level, name=f"Drop {index + 1}", gravity=400 + 10 * index, proof="D*600")
    return coast_levels()[index]


class Lesson:
    """A pack of one game, and what a class might hand in for it."""

    def __init__(self, game="gravity", levels=3, name="Week 1", author="Ms Reed"):
        """`levels` is how many (up to 60, or 9 for Crab), or the levels with their proofs."""
        if isinstance(levels, int):
            levels = [_proven_level(game, index) for index in range(levels)]
        self.replays = REPLAYS[game]
        self.pack = read_pack(self.replays.LEVEL, Pack.of(levels, name, author).to_text()).value

    def run(self, index, player="", wait=0, **keys):
        """Return a win of a level. To `wait` some ticks first is slower, but may lose Crab."""
        proof = self.replays.read_proof(self.pack.levels[index])
        inputs = Inputs.of([("N", wait), *proof.inputs.runs])
        return _played(evolve(proof, inputs=inputs, player=player, **keys))

    def losing_run(self, index, player=""):
        """Return a run that stops after one tick."""
        proof = self.replays.read_proof(self.pack.levels[index])
        return _played(evolve(proof, inputs=Inputs.of([("N", 1)]), player=player))

    def results(self, name, runs=None, token=None):
        """Return what a player sends: these runs, or else a win of every level."""
        if runs is None:
            runs = [self.run(index) for index in range(len(self.pack.levels))]
        if token is None:
            token = hashlib.sha256(name.encode()).hexdigest()[:16]
        player = Player(number=1, name=name, token=token)
        return SentResults.of(self.pack, player, [SentRun.of(run.levels[0], run) for run in runs])

    def write_pack(self, folder, file_name="week.pack"):
        return _write(folder / file_name, self.pack.to_text())

    def write_results(self, folder, name, runs=None, token=None, file_name=None):
        sent = self.results(name, runs, token)
        return _write(folder / (file_name or sent.file_name()), sent.to_text())

    def write_replay(self, folder, run, file_name=None):
        return _write(folder / (file_name or run.file_name()), run.to_text())

    def mark(self, *paths, progress=no_progress):
        return mark(self.replays, self.pack, paths, progress)


def _played(start):
    game = start.play()
    inputs = Inputs.of((control, 1) for control in islice(start.inputs, game.tick))
    return start.finished(inputs, game)


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
    return path
