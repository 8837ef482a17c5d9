"""What the sandbox knows about whether its level can be won, and how each event changes that.

    edit ─▶ WAITING ─ pause ─▶ CHECKING ── win ─▶ REFINING ──▶ PROVEN
                                  └─ no win ─▶ CHECK_FAILED

    Prove it ───────────────▶ SEARCHING ── win ─▶ IMPROVING ─▶ PROVEN
                                  ├─ no win ─▶ SEARCH_FAILED
                                  └─ Cancel ─▶ CANCELLED

The first row happens by itself, and the second because the user asked. A win of the user's own
is a proof in any phase, and a prover that dies may leave PROVER_LOST. Nothing here does any
work: the sandbox's `ProofController` runs the prover, and reports each outcome.
"""

from enum import Enum, auto

from attrs import define, evolve

from funfair.models.level.medals import TimedLevel, medal_times
from funfair.models.level.proof import PROVING_SECONDS, NoProofError
from funfair.models.level.prover import AnyReplay, Proof

CHECKING_SECONDS = 10
"""The time limit of a search that the user didn't ask for."""


class Phase(Enum):
    """How far proving has got with the level as it now plays."""

    NOT_STARTED = auto()  # the sandbox has just opened, on an empty map
    WAITING = auto()  # for a pause in the editing
    CHECKING = auto()  # a short search, which nobody asked for
    CHECK_FAILED = auto()
    SEARCHING = auto()  # a long search, which the user asked for
    SEARCH_FAILED = auto()
    CANCELLED = auto()  # by the user, before any win was found
    PROVER_LOST = auto()  # its process ended before any win was found
    REFINING = auto()  # a win is known, and is being tidied and timed
    IMPROVING = auto()  # the same, because the user asked
    PROVEN = auto()


class Winner(Enum):
    """Who played a winning run."""

    PROVER = auto()
    USER = auto()


class WrittenProof(Enum):
    """The standing of the `proof:` line in the level's text."""

    REPLACEABLE = auto()  # it is missing, not yet run, losing, or only a rough win
    SAVED_TOO_SOON = auto()  # the same, and the level was saved like that
    GOOD = auto()  # it wins and isn't rough, so later wins leave it alone


class EditEffect(Enum):
    """What an edit means for proving."""

    NONE = auto()  # only labels changed, such as the name
    PROOF_UNDONE = auto()  # an undo went back to before the proof was written, and it still holds
    START_OVER = auto()  # the level plays differently, or has another proof


@define
class Proving:
    """The state of proving one level. Only its own methods change it.

    A win that was found unasked goes into the level only through `write_down`. Otherwise a level
    would become unsaved by itself.

    Attributes:
        level: The level that is being proven, with the `proof:` line that it has.
        last_win: The latest win. It outlives an edit, since it may well win the edited level too.
        winner: Who played `last_win`.
        error: Why no win was found, in `CHECK_FAILED` and `SEARCH_FAILED`.
    """

    level: TimedLevel
    phase: Phase = Phase.NOT_STARTED
    last_win: Proof | None = None
    winner: Winner = Winner.PROVER
    written: WrittenProof = WrittenProof.REPLACEABLE
    error: NoProofError | None = None

    @property
    def proof(self) -> Proof | None:
        """The last win, if it is known to win the level as it now plays."""
        if self.phase in (Phase.REFINING, Phase.IMPROVING, Phase.PROVEN):
            return self.last_win
        return None

    @property
    def is_asked_for(self) -> bool:
        """Whether the prover is doing work that the user asked for, and may cancel."""
        return self.phase in (Phase.SEARCHING, Phase.IMPROVING)

    @property
    def search_seconds(self) -> float:
        """The time limit of the search that is under way."""
        return PROVING_SECONDS if self.is_asked_for else CHECKING_SECONDS

    @property
    def proposed_medals(self) -> tuple[float, ...] | None:
        """The times for gold, silver and bronze, once the proof has been timed."""
        if self.proof is None or not self.proof.seconds:
            return None
        return medal_times(self.proof.seconds)

    def last_win_text(self) -> str:
        """Return the last win as the value of a `proof:` line, or "" if there has been none."""
        return "" if self.last_win is None else self.last_win.replay.as_proof()

    def plays_like(self, level: TimedLevel) -> bool:
        """Return whether a level is the one that is being proven, apart from its labels."""
        return level.without_labels() == self.level.without_labels()

    def note_edit(self, level: TimedLevel, is_new: bool) -> EditEffect:
        """Take the level as it now is; `is_new` if it is another level altogether."""
        if self.plays_like(level):
            if level.proof == self.level.proof:
                self.level = level
                return EditEffect.NONE
            if self.proof is not None and not level.proof and not is_new:
                self.level = evolve(level, proof=self.level.proof)
                return EditEffect.PROOF_UNDONE
        self.level = level
        self.written = WrittenProof.REPLACEABLE
        if is_new:
            self.last_win = None
        # A level that brings its own proof is quick to check, so there is no need to wait.
        self._enter(Phase.CHECKING if level.proof else Phase.WAITING)
        return EditEffect.START_OVER

    def note_pause(self) -> None:
        """Begin the check, now that the editing has paused."""
        self._expect(Phase.WAITING)
        self._enter(Phase.CHECKING)

    def note_save(self) -> None:
        """Remember if the level was saved without a good proof, which its file is then owed."""
        if self.written is not WrittenProof.GOOD:
            self.written = WrittenProof.SAVED_TOO_SOON

    def ask(self) -> None:
        """Begin a long search, or if a win is known, look for a better one."""
        assert not self.is_asked_for
        self.written = WrittenProof.REPLACEABLE
        if self.proof is None:
            self._enter(Phase.SEARCHING)
        else:
            self.last_win = evolve(self.proof, seconds=None, is_rough=True)
            self.winner = Winner.PROVER
            self._enter(Phase.IMPROVING)

    def cancel(self) -> None:
        """Give up the work that the user asked for, and keep any win that is known."""
        self._expect(Phase.SEARCHING, Phase.IMPROVING)
        self._enter(Phase.CANCELLED if self.proof is None else Phase.PROVEN)

    def note_found(self, proof: Proof) -> None:
        """Take a search's win, which is refined next."""
        self._expect(Phase.CHECKING, Phase.SEARCHING)
        self.last_win = proof
        self.winner = Winner.PROVER
        if not proof.is_rough:  # only the level's own proof comes from a search like that
            self.written = WrittenProof.GOOD
        self._enter(Phase.IMPROVING if self.is_asked_for else Phase.REFINING)

    def note_not_found(self, error: NoProofError) -> None:
        """End a search that found no win."""
        self._expect(Phase.CHECKING, Phase.SEARCHING)
        self._enter(Phase.SEARCH_FAILED if self.is_asked_for else Phase.CHECK_FAILED)
        self.error = error

    def note_refined(self, proof: Proof) -> None:
        """Take the tidied and timed win in place of the one that it was made from."""
        self._expect(Phase.REFINING, Phase.IMPROVING)
        self.last_win = proof
        self._enter(Phase.PROVEN)

    def note_prover_lost(self) -> None:
        """End work whose process has died. A win that was being refined stands as it is."""
        self._expect(Phase.CHECKING, Phase.SEARCHING, Phase.REFINING, Phase.IMPROVING)
        self._enter(Phase.PROVER_LOST if self.proof is None else Phase.PROVEN)

    def note_users_win(self, run: Proof) -> None:
        """Take the user's own win as the proof, in place of any work that is under way."""
        self.winner = Winner.USER
        if self.written is WrittenProof.SAVED_TOO_SOON:
            self.written = WrittenProof.REPLACEABLE  # this win is an edit, for the user to save
        if run.replay.has_default_settings():
            self.last_win = evolve(run, seconds=_seconds_of(run.replay))
            self._enter(Phase.PROVEN)
        else:  # a time on Easy may be out of reach on Normal, so the prover finds the medal times
            self.last_win = run
            self._enter(Phase.REFINING)

    def write_down_for_medals(self) -> bool:
        """Write down the run that earns the proposed gold; return whether the level must take it.

        A win on Easy or Hard is not that run, and leaves the level's proof alone.
        """
        if self.proof is None or not self.proof.replay.has_default_settings():
            return False
        if self.level.proof == self.last_win_text():
            return False
        self.written = WrittenProof.REPLACEABLE
        return self.write_down()

    def write_down(self) -> bool:
        """Put the proof in `level`, and return whether that was done.

        A good proof that is there already is kept, so that trying a level is never an edit.
        """
        if self.proof is None or self.written is WrittenProof.GOOD:
            return False
        self.level = evolve(self.level, proof=self.last_win_text())
        if not self.proof.is_rough:
            self.written = WrittenProof.GOOD
        return True

    def _expect(self, *phases: Phase) -> None:
        assert self.phase in phases, f"not possible while {self.phase.name}"

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.error = None


def _seconds_of(replay: AnyReplay) -> float:
    return replay.inputs.ticks / replay.TICKS_PER_SECOND
