"""Gives the other players on a computer their results, without a window for each."""

from attrs import evolve

from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.replay import GravityReplay
from funfair.models.noisettes.records import RECORD_RULES, PuzzleDetails
from funfair.models.noisettes.replay import recorded
from funfair.models.noisettes.solver import solve
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import Recording
from funfair.models.storage.records import GameRecords, Record
from funfair.models.storage.store import Store


def join(app, name):
    """Add a player, and return their store."""
    players = app.services.players
    player = players.add(name, players.roster.unused_picture())
    return Store(players.roster.store_path(player.number), tell=print)


def played(start, *runs):
    return Recording(evolve(start, inputs=Inputs(runs))).replay()


def win_gravity(store, level, *runs, together=False, speed=1.0):
    run = played(GravityReplay(levels=(level,)), *runs)
    assert run.result == "won"
    campaign = Campaign(store)
    campaign.together = together
    campaign.add_win(run, 0, speed)
    return run


def win_crab(store, start, *runs):
    run = played(start, *runs)
    assert run.result == "won"
    Leaderboard(store).add_level_win(run.play(), run)
    return run


def win_puzzle(store, level, stars=3, help_taken=0):
    moves = solve(level.start)
    details = PuzzleDetails(stars=stars, seconds=12, help=help_taken)
    record = Record(level.identity(), len(moves), details, recorded(level, moves).to_text())
    GameRecords(store, RECORD_RULES).add(record)
    return moves
