from random import Random

import pytest
from attrs import evolve

from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.replay import CrabReplay
from funfair.models.level.medals import medal_times
from funfair.models.level.proof import PROVING_SECONDS, NoProofError
from funfair.models.level.prover import Proof
from funfair.models.level.proving import (
    CHECKING_SECONDS,
    EditEffect,
    Phase,
    Proving,
    Winner,
    WrittenProof,
)

BEACH = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)))
MOVED = evolve(BEACH, items=(*BEACH.items[:2], Burrow(x=500, y=600)))


def win(text, level=BEACH, **details):
    """Return a proof that is never run: the model takes the prover's word."""
    return Proof(CrabReplay.read_proof(evolve(level, proof=text)), path=(), **details)


ROUGH = win("R*300", is_rough=True)
REFINED = win("R*200", seconds=4.0)
USERS_RUN = win("R*120")
EASY_RUN = win("difficulty=easy R*60")

EVENTS = {
    "edit": lambda proving: proving.note_edit(MOVED, is_new=False),
    "open proven": lambda proving: proving.note_edit(evolve(MOVED, proof="R*9"), is_new=True),
    "win": lambda proving: proving.note_users_win(USERS_RUN),
    "win on Easy": lambda proving: proving.note_users_win(EASY_RUN),
    "rename": lambda proving: proving.note_edit(evolve(proving.level, name="Bay"), is_new=False),
    "save": Proving.note_save,
    "write down": Proving.write_down,
    "take medals": Proving.write_down_for_medals,
    "pause": Proving.note_pause,
    "ask": Proving.ask,
    "cancel": Proving.cancel,
    "found": lambda proving: proving.note_found(ROUGH),
    "not found": lambda proving: proving.note_not_found(NoProofError("none")),
    "refined": lambda proving: proving.note_refined(REFINED),
    "lost": Proving.note_prover_lost,
}
KEEP_THE_PHASE = ("rename", "save", "write down", "take medals")
FROM_ANY_PHASE = {
    "edit": Phase.WAITING,
    "open proven": Phase.CHECKING,
    "win": Phase.PROVEN,
    "win on Easy": Phase.REFINING,
}
# Any other event is impossible in that phase.
TRANSITIONS = {
    Phase.NOT_STARTED: {"ask": Phase.SEARCHING},
    Phase.WAITING: {"pause": Phase.CHECKING, "ask": Phase.SEARCHING},
    Phase.CHECKING: {
        "found": Phase.REFINING,
        "not found": Phase.CHECK_FAILED,
        "lost": Phase.PROVER_LOST,
        "ask": Phase.SEARCHING,
    },
    Phase.CHECK_FAILED: {"ask": Phase.SEARCHING},
    Phase.SEARCHING: {
        "found": Phase.IMPROVING,
        "not found": Phase.SEARCH_FAILED,
        "lost": Phase.PROVER_LOST,
        "cancel": Phase.CANCELLED,
    },
    Phase.SEARCH_FAILED: {"ask": Phase.SEARCHING},
    Phase.CANCELLED: {"ask": Phase.SEARCHING},
    Phase.PROVER_LOST: {"ask": Phase.SEARCHING},
    Phase.REFINING: {"refined": Phase.PROVEN, "lost": Phase.PROVEN, "ask": Phase.IMPROVING},
    Phase.IMPROVING: {"refined": Phase.PROVEN, "lost": Phase.PROVEN, "cancel": Phase.PROVEN},
    Phase.PROVEN: {"ask": Phase.IMPROVING},
}
# The events that lead from WAITING to each later phase.
ROUTES = {
    Phase.WAITING: (),
    Phase.CHECKING: ("pause",),
    Phase.CHECK_FAILED: ("pause", "not found"),
    Phase.SEARCHING: ("ask",),
    Phase.SEARCH_FAILED: ("ask", "not found"),
    Phase.CANCELLED: ("ask", "cancel"),
    Phase.PROVER_LOST: ("ask", "lost"),
    Phase.REFINING: ("pause", "found"),
    Phase.IMPROVING: ("ask", "found"),
    Phase.PROVEN: ("pause", "found", "refined"),
}


def after(*events, level=BEACH):
    proving = Proving(CrabLevel())
    proving.note_edit(level, is_new=True)
    for event in events:
        EVENTS[event](proving)
    return proving


def in_phase(phase):
    proving = Proving(CrabLevel()) if phase is Phase.NOT_STARTED else after(*ROUTES[phase])
    assert proving.phase is phase
    return proving


def with_good_proof():
    proving = after(level=evolve(BEACH, proof="R*200"))
    proving.note_found(evolve(REFINED, seconds=None))
    proving.note_refined(REFINED)
    return proving


@pytest.mark.parametrize("phase", Phase)
def test_every_event_leads_to_its_phase_or_is_refused(phase):
    expected = {**dict.fromkeys(KEEP_THE_PHASE, phase), **FROM_ANY_PHASE, **TRANSITIONS[phase]}
    for name, event in EVENTS.items():
        proving = in_phase(phase)
        if name in expected:
            event(proving)
            assert proving.phase is expected[name], name
        else:
            with pytest.raises(AssertionError):
                event(proving)
            assert proving == evolve(in_phase(phase), error=proving.error), name


def test_a_search_that_was_asked_for_has_longer():
    assert in_phase(Phase.CHECKING).search_seconds == CHECKING_SECONDS
    assert in_phase(Phase.SEARCHING).search_seconds == PROVING_SECONDS


def test_a_rename_keeps_the_proof_and_is_followed():
    proving = in_phase(Phase.PROVEN)
    assert EVENTS["rename"](proving) is EditEffect.NONE
    assert (proving.proof, proving.level.name) == (REFINED, "Bay")


def test_an_edit_ends_the_proof_but_keeps_the_win_to_try_again():
    proving = in_phase(Phase.PROVEN)
    assert proving.note_edit(MOVED, is_new=False) is EditEffect.START_OVER
    assert (proving.proof, proving.proposed_medals) == (None, None)
    assert proving.last_win_text() == "R*200"


def test_another_level_forgets_the_last_win():
    proving = in_phase(Phase.PROVEN)
    proving.note_edit(MOVED, is_new=True)
    assert proving.last_win_text() == ""


def test_a_proof_that_was_typed_in_is_checked_at_once():
    proving = with_good_proof()
    assert proving.note_edit(evolve(BEACH, proof="L*3"), is_new=False) is EditEffect.START_OVER
    assert (proving.phase, proving.written) == (Phase.CHECKING, WrittenProof.REPLACEABLE)


def test_an_undo_to_before_the_proof_was_written_gets_it_back():
    proving = after("pause", "found", "refined", "rename", "write down")
    assert proving.note_edit(BEACH, is_new=False) is EditEffect.PROOF_UNDONE
    assert (proving.level, proving.proof) == (evolve(BEACH, proof="R*200"), REFINED)


def test_opening_the_same_level_without_its_proof_starts_over():
    proving = with_good_proof()
    assert proving.note_edit(BEACH, is_new=True) is EditEffect.START_OVER
    assert (proving.level.proof, proving.proof) == ("", None)


def test_a_rough_win_is_written_down_only_until_there_is_a_good_one():
    proving = in_phase(Phase.REFINING)
    assert proving.level.proof == ""
    assert proving.write_down() and proving.level.proof == "R*300"
    proving.note_refined(REFINED)
    assert proving.write_down() and proving.level.proof == "R*200"
    assert not proving.write_down()


def test_the_users_win_is_timed_and_leaves_a_good_proof_alone():
    proving = with_good_proof()
    proving.note_users_win(USERS_RUN)
    assert (proving.winner, proving.proposed_medals) == (Winner.USER, medal_times(2))
    assert not proving.write_down() and proving.level.proof == "R*200"


def test_taking_the_medals_writes_down_the_run_that_earns_them():
    proving = with_good_proof()
    assert not proving.write_down_for_medals()
    proving.note_users_win(USERS_RUN)
    assert proving.write_down_for_medals() and proving.level.proof == "R*120"


def test_a_win_on_easy_gets_its_medals_from_the_prover_and_they_do_not_write_it_down():
    proving = with_good_proof()
    proving.note_users_win(EASY_RUN)
    assert proving.proposed_medals is None
    proving.note_refined(evolve(EASY_RUN, seconds=8.0))
    assert (proving.winner, proving.proposed_medals) == (Winner.USER, medal_times(8))
    assert not proving.write_down_for_medals() and proving.level.proof == "R*200"


def test_asking_again_looks_for_a_better_win_than_a_good_one():
    proving = with_good_proof()
    proving.note_users_win(USERS_RUN)
    proving.ask()
    assert proving.proof == evolve(USERS_RUN, is_rough=True)
    assert (proving.winner, proving.written) == (Winner.PROVER, WrittenProof.REPLACEABLE)


@pytest.mark.parametrize("ending", ["cancel", "lost"])
def test_a_win_stands_when_its_refining_is_cut_short(ending):
    assert after("ask", "found", ending).proof == ROUGH


def test_a_file_is_owed_a_proof_until_it_has_a_good_one():
    proving = after("save", "pause", "found", "write down", "save", "refined")
    assert proving.written is WrittenProof.SAVED_TOO_SOON
    proving.write_down()
    proving.note_save()
    assert proving.written is WrittenProof.GOOD


@pytest.mark.parametrize("event", ["edit", "ask", "win"])
def test_what_the_user_does_after_a_save_is_not_owed_to_the_file(event):
    assert after("save", event).written is WrittenProof.REPLACEABLE


def test_a_file_whose_own_proof_turns_out_to_be_good_is_owed_nothing():
    proving = after("save", level=evolve(BEACH, proof="R*200"))
    proving.note_found(REFINED)
    assert proving.written is WrittenProof.GOOD


class RandomUser:
    """Plays the editor, the user and the prover, each doing whatever is possible next."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.proving = Proving(CrabLevel())
        self.history = [CrabLevel()]

    @property
    def level(self):
        return self.history[-1]

    def act(self):
        """Do something, and return its name."""
        anytime = ["move", "rename", "undo", "open", "win", "save", "write down", "take medals"]
        action = self.random.choice(anytime + 3 * list(TRANSITIONS[self.proving.phase]))
        if action in ("move", "rename", "undo", "open"):
            self.edit(action)
        elif action == "win":
            self.proving.note_users_win(self.new_win(self.random.choice(["", "difficulty=easy"])))
        elif action == "found":
            self.proving.note_found(self.search())
        elif action == "refined":
            self.proving.note_refined(self.refine(self.proving.proof))
        elif EVENTS[action](self.proving):
            self.keep_proof()
        return action

    def edit(self, action):
        if action == "move":
            self.history.append(self.random.choice([BEACH, MOVED]))
        elif action == "rename":
            self.history.append(evolve(self.level, name=self.random.choice("ABC")))
        elif action == "open":
            self.history = [evolve(BEACH, proof=self.random.choice(["", "R*9"]))]
        elif len(self.history) > 1:
            self.history.pop()
        if self.proving.note_edit(self.level, action == "open") is EditEffect.PROOF_UNDONE:
            self.keep_proof()

    def keep_proof(self):
        self.history[-1] = evolve(self.level, proof=self.proving.level.proof)

    def new_win(self, settings="", **details):
        return win(f"{settings} R*{self.random.randrange(10, 999)}", self.level, **details)

    def search(self):
        if self.level.proof and self.random.random() < 0.5:
            return win(self.level.proof, self.level)
        return self.new_win(is_rough=True)

    def refine(self, proof):
        return evolve(self.new_win() if proof.is_rough else proof, seconds=20.0)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_happens_the_state_makes_sense(seed):
    user = RandomUser(seed)
    proving = user.proving
    phases_seen = {proving.phase}
    for _ in range(1500):
        before = evolve(proving)
        action = user.act()
        phases_seen.add(proving.phase)
        assert proving.level == user.level
        if proving.proof is None:
            assert proving.proposed_medals is None and proving.written is not WrittenProof.GOOD
        else:
            assert proving.plays_like(proving.proof.replay.levels[0])
        if proving.written is WrittenProof.GOOD:
            assert proving.level.proof
        has_failed = proving.phase in (Phase.CHECK_FAILED, Phase.SEARCH_FAILED)
        assert (proving.error is not None) is has_failed
        if action in ("pause", "found", "not found", "refined", "lost", "cancel", "win", "save"):
            assert proving.level == before.level  # it never becomes unsaved by itself
        if before.written is WrittenProof.GOOD and action in ("write down", "rename"):
            assert proving.level.proof == before.level.proof
    assert phases_seen == set(Phase)
