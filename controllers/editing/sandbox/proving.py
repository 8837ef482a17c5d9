"""Proving, after every edit: the search, its verdict, the winning path, and the medal times."""

from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.play.clock import Clock
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel, medal_times
from funfair.models.level.proof import PROVING_SECONDS, NoProofError, UnplayableError
from funfair.models.level.prover import Proof
from funfair.models.realtime.game import Status
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.scene import SandboxScene
from funfair.views.widgets.controls import set_role

UNASKED_SECONDS = 10
"""How long it searches by itself. Prove it searches for longer."""

# Edits come in bursts, as from a held arrow, and only the last of one is worth proving.
_CHECKS_A_SECOND = 5


class ProofController(QObject):
    """Proves the level whenever it plays differently, beginning with the last proof that it had.

    A proof that was found unasked is written into the level only by `write_down`. Otherwise a
    level would turn unsaved by itself.

    Attributes:
        proof: The evidence that the level can be won, if there is any.
        medals_chosen: Emitted with the proposed times when the user takes them.
        proven: Emitted with a proof as text, for the level to keep.
        watch_wanted: Emitted with the proof's replay.
        missed_the_save: Emitted when an unasked proof comes too late for a save of the same level.
    """

    medals_chosen = Signal(object)
    proven = Signal(str)
    watch_wanted = Signal(object)
    missed_the_save = Signal()

    def __init__(
        self, parent: QObject, adapter: SandboxAdapter, page: SandboxPage, scene: SandboxScene
    ) -> None:
        super().__init__(parent)
        self.proof: Proof | None = None
        self.prover = ProcessWorker(self)
        self.tracer = Worker(self)
        self._adapter = adapter
        self._page = page
        self._scene = scene
        self._subject = scene.level.without_labels()
        self._written = ""  # the level's own proof, as text
        self._is_written_good = False  # it wins, and is no mere first find
        self._latest = ""  # the last that won, whatever has been edited since
        self._is_asked = self._is_own_win = self._is_due = False
        self._was_saved_without = False
        self._pause = Clock(self, _CHECKS_A_SECOND)
        self._pause.ticked.connect(self._search)
        self.prover.progressed.connect(self._show_progress)
        page.use_medals.clicked.connect(self._take_medals)
        page.watch.clicked.connect(lambda: self.proof and self.watch_wanted.emit(self.proof.replay))
        self._say(tr("Not proven yet."), "muted")

    def follow(self, level: TimedLevel, is_new: bool) -> None:
        """Hear of an edit. If the level plays differently, or has another proof, start over."""
        subject = level.without_labels()
        if (subject, level.proof) == (self._subject, self._written):
            return
        if subject == self._subject and self.proof is not None and not (level.proof or is_new):
            self.proven.emit(self._written)  # an undo went back to before it was written
            return
        self._subject = subject
        self._written = level.proof
        self._is_written_good = False
        self._was_saved_without = False
        self._latest = "" if is_new else self._latest
        self.proof = None
        self._scene.winning_path = ()
        self._stop()
        self._say(tr("Checking…"), "muted")
        if level.proof:
            self._search()
        else:
            self._is_due = True
            self._pause.start()

    def set_watched(self, is_watched: bool) -> None:
        """Put a search that is due off while the editor is out of sight."""
        self._pause.set_running(is_watched and self._is_due)

    def toggle(self) -> None:
        """Search for as long as it may take, or for a better win than the known one; or cancel."""
        if self._is_asked:
            self._stop()
            if self.proof is None:
                self._say(tr("Cancelled."), "muted")
            else:
                self._show(self.proof)
            return
        self._is_asked = True
        self._was_saved_without = False
        self._show_progress(0)
        if self.proof is None:
            self._say(tr("Looking for a way to win…"), "muted")
            self._search()
        else:
            self._is_own_win = False
            self._found(evolve(self.proof, seconds=None, is_rough=True))

    def write_down(self) -> None:
        """Have the level keep the proof, unless it has a good one: trying it must be no edit."""
        if self.proof is not None and not self._is_written_good:
            self._written = self._latest
            self._is_written_good = not self.proof.is_rough
            self.proven.emit(self._written)

    def note_save(self) -> None:
        """Hear that the level has been saved."""
        self._was_saved_without = not self._is_written_good

    def note_try(self, replay: LevelReplay[Any, Any]) -> None:
        """Show the path of the maker's own try. If it won, that is proof too."""
        if replay.levels[0].without_labels() != self._subject:
            return  # the game still held the level as it was before an edit

        def traced(run: Proof) -> None:
            self._scene.last_try = run.path
            if replay.result == Status.WON:
                self._stop()
                self._is_own_win = True
                self._was_saved_without = False
                if replay.has_default_settings():
                    self._take(evolve(run, seconds=replay.inputs.ticks / replay.TICKS_PER_SECOND))
                else:  # a time on Easy may be out of reach on Normal
                    self._take(run)
                    self.prover.start(partial(self._adapter.prover.refine, run), self._refined)
                self.write_down()
            self._scene.update_whole()

        self.tracer.start(partial(self._adapter.prover.proof_of, replay), traced)

    def close(self) -> None:
        """End any work, for good."""
        self._stop()
        self.prover.close()

    def _stop(self) -> None:
        self._is_asked = self._is_own_win = self._is_due = False
        self._pause.stop()
        self.prover.cancel()
        self.tracer.cancel()

    def _search(self) -> None:
        self._is_due = False
        self._pause.stop()
        level = evolve(self._scene.level, proof=self._written)
        seconds = PROVING_SECONDS if self._is_asked else UNASKED_SECONDS
        work = partial(self._adapter.prover.find, level, self._latest, seconds)
        self.prover.start(work, self._found, (NoProofError,))

    def _found(self, outcome: Proof | NoProofError | ProcessLostError) -> None:
        """Show a win at once, and then go on to make it a good one."""
        if not isinstance(outcome, Proof):
            was_asked = self._is_asked
            self._is_asked = False
            self._say(*self._excuse(outcome, was_asked))
        else:
            self._is_written_good = not outcome.is_rough
            self._take(outcome)
            self.prover.start(partial(self._adapter.prover.refine, outcome), self._refined)

    def _refined(self, outcome: Proof | ProcessLostError) -> None:
        was_asked = self._is_asked
        self._is_asked = False
        assert self.proof is not None
        self._take(outcome if isinstance(outcome, Proof) else self.proof)
        if was_asked:
            self.write_down()

    def _excuse(self, error: Exception, was_asked: bool) -> tuple[str, str]:
        """Return why there is no proof, and how loudly to say it."""
        if isinstance(error, ProcessLostError):
            return tr("The prover was stopped. Prove it starts it again."), "warning"
        if isinstance(error, UnplayableError) and was_asked:
            return tr("It can't be played yet: {}.").format(error), "warning"
        if isinstance(error, UnplayableError):
            return tr("Not proven yet."), "muted"  # the list of problems says why
        if verdict := self._adapter.verdict_on(error):
            return verdict, "warning"
        if was_asked:
            return tr("No way was found in time. If you can win it, that is proof too."), "warning"
        return tr("No way found so far. Prove it looks for longer."), "warning"

    def _take(self, proof: Proof) -> None:
        self._latest = proof.replay.as_proof()
        self._show(proof)
        if self._was_saved_without:
            self.missed_the_save.emit()

    def _show(self, proof: Proof) -> None:
        self.proof = proof
        self._scene.winning_path = proof.path
        time = stopwatch_time(proof.replay.inputs.ticks, proof.replay.TICKS_PER_SECOND)
        own = tr("Proven: you won it in {}.")
        found = tr("Proven: winnable in {}.")
        self._say((own if self._is_own_win else found).format(time), "good")

    def _take_medals(self) -> None:
        if self.proof is not None and self.proof.seconds is not None:
            self.medals_chosen.emit(medal_times(self.proof.seconds))
            # The level keeps the run that earns this gold, which a win on Easy or Hard is not.
            if self._written != self._latest and self.proof.replay.has_default_settings():
                self._is_written_good = False
                self.write_down()

    def _show_progress(self, share: float) -> None:
        self._page.progress.setValue(round(100 * share))

    def _say(self, text: str, role: str) -> None:
        page = self._page
        is_asked = self._is_asked
        page.verdict.setText(text)
        set_role(page.verdict, role)
        page.progress.setVisible(is_asked)
        seconds = self.proof and self.proof.seconds
        page.offer_medals(medal_times(seconds) if seconds else None)
        page.watch.setEnabled(self.proof is not None)
        page.prove.relabel(*((tr("Cancel"), "close") if is_asked else (tr("Prove it"), "hint")))
        self._scene.update_whole()
