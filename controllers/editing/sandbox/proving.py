"""Runs the prover for the sandbox, and shows the verdict, the winning path and the medal times."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.play.clock import Clock
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.models.level.medals import TimedLevel
from funfair.models.level.proof import NoProofError
from funfair.models.level.prover import AnyReplay, Proof
from funfair.models.level.proving import EditEffect, Phase, Proving, WrittenProof
from funfair.models.realtime.game import Status
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.scene import SandboxScene
from funfair.views.editing.verdict import verdict_of

# Edits come in bursts, as from a held arrow, and only the last of a burst is worth proving.
_CHECKS_A_SECOND = 5


class ProofController(QObject):
    """Tells a `Proving` of each event, shows its new state, and starts the work for its phase.

    Attributes:
        prover: Searches for wins and refines them, in another process.
        tracer: Works out the path of the user's own try.
        medals_chosen: Emitted with the proposed times when the user takes them.
        proof_written: Emitted with a proof as text, for the level to keep.
        watch_wanted: Emitted with the proof's replay.
        missed_the_save: Emitted when a proof comes too late for a save of the same level.
    """

    medals_chosen = Signal(object)
    proof_written = Signal(str)
    watch_wanted = Signal(object)
    missed_the_save = Signal()

    def __init__(
        self, parent: QObject, adapter: SandboxAdapter, page: SandboxPage, scene: SandboxScene
    ) -> None:
        super().__init__(parent)
        self.prover = ProcessWorker(self, gives_way=True)
        self.tracer = Worker(self)
        self._state = Proving(scene.level)
        self._adapter = adapter
        self._page = page
        self._scene = scene
        self._pause = Clock(self, _CHECKS_A_SECOND)
        self._pause.ticked.connect(self._on_pause)
        self.prover.progressed.connect(page.show_progress)
        page.use_medals.clicked.connect(self._take_medals)
        page.watch.clicked.connect(self._watch)
        self._show()

    @property
    def proof(self) -> Proof | None:
        """The evidence that the level can be won, if there is any."""
        return self._state.proof

    def note_edit(self, level: TimedLevel, is_new: bool) -> None:
        """Start over if the level now plays differently, or has another proof."""
        effect = self._state.note_edit(level, is_new)
        if effect is EditEffect.PROOF_UNDONE:
            self.proof_written.emit(self._state.level.proof)
        elif effect is EditEffect.START_OVER:
            self._stop_work()
            self._show()
            self._start_work()

    def note_save(self) -> None:
        """Note that the level has been saved."""
        self._state.note_save()

    def note_try(self, replay: AnyReplay) -> None:
        """Show the path of the user's own try. If it won, that is proof too."""
        # The game may still hold the level as it was before an edit.
        if self._state.plays_like(replay.levels[0]):
            self.tracer.start(partial(self._adapter.prover.proof_of, replay), self._on_traced)

    def set_visible(self, is_visible: bool) -> None:
        """Put off a check that is waiting, for as long as the editor is out of sight."""
        self._pause.set_running(is_visible and self._state.phase is Phase.WAITING)

    def toggle(self) -> None:
        """Do what the button says: Prove it, or Cancel."""
        if self._state.is_asked_for:
            self._state.cancel()
            self._stop_work()
        else:
            self._state.ask()
            self._page.show_progress(0)
            self._page.repeat_next_verdict()
        self._show()
        self._start_work()

    def write_down(self) -> None:
        """Have the level keep the proof, unless it has a good one already."""
        if self._state.write_down():
            self.proof_written.emit(self._state.level.proof)

    def close(self) -> None:
        """End any work, for good."""
        self._stop_work()
        self.prover.close()

    def _start_work(self) -> None:
        """Start whatever the present phase waits for."""
        state = self._state
        prover = self._adapter.prover
        self._pause.set_running(state.phase is Phase.WAITING)
        if state.phase in (Phase.CHECKING, Phase.SEARCHING):
            search = partial(prover.find, state.level, state.last_win_text(), state.search_seconds)
            self.prover.start(search, self._on_searched, expected=(NoProofError,))
        elif state.phase in (Phase.REFINING, Phase.IMPROVING):
            assert state.proof is not None
            self.prover.start(partial(prover.refine, state.proof), self._on_refined)

    def _stop_work(self) -> None:
        self._pause.stop()
        self.prover.cancel()
        self.tracer.cancel()

    def _on_pause(self) -> None:
        self._state.note_pause()
        self._start_work()

    def _on_searched(self, outcome: Proof | NoProofError | ProcessLostError) -> None:
        """Show a win at once, and then go on to make it a good one."""
        if isinstance(outcome, Proof):
            self._state.note_found(outcome)
        elif isinstance(outcome, NoProofError):
            self._state.note_not_found(outcome)
        else:
            self._state.note_prover_lost()
        self._show()
        self._catch_up_with_save()
        self._start_work()

    def _on_refined(self, outcome: Proof | ProcessLostError) -> None:
        was_asked_for = self._state.is_asked_for
        if isinstance(outcome, Proof):
            self._state.note_refined(outcome)
        else:
            self._state.note_prover_lost()
        self._show()
        self._catch_up_with_save()
        if was_asked_for:
            self.write_down()

    def _on_traced(self, run: Proof) -> None:
        self._scene.show_last_try(run.path)
        if run.replay.result == Status.WON:
            self._state.note_users_win(run)
            self._stop_work()
            self._show()
            self._start_work()
            self.write_down()

    def _catch_up_with_save(self) -> None:
        if self.proof is not None and self._state.written is WrittenProof.SAVED_TOO_SOON:
            self.missed_the_save.emit()

    def _take_medals(self) -> None:
        if times := self._state.proposed_medals:
            self.medals_chosen.emit(times)
            if self._state.write_down_for_medals():
                self.proof_written.emit(self._state.level.proof)

    def _watch(self) -> None:
        if self.proof is not None:
            self.watch_wanted.emit(self.proof.replay)

    def _show(self) -> None:
        self._page.show_proving(self._state, verdict_of(self._state, self._adapter.verdict_on))
        self._scene.show_winning_path(() if self.proof is None else self.proof.path)
