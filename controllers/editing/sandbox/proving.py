"""Prove it: the search, its verdict, the winning path, and the medal times that follow."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.services.jobs import Progress, Worker
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel, medal_times
from funfair.models.level.proof import NoProofError, Path, Proof, trace
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Replay
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.scene import SandboxScene
from funfair.views.i18n import tr
from funfair.views.widgets.controls import set_role


class ProofController(QObject):
    """Keeps a level's proof for as long as nothing changes that affects play.

    Attributes:
        proof: The evidence that the level can be won, if there is any.
        medals_chosen: Emitted with the proposed times when the user takes them.
        proven: Emitted with a proof as text, for the level to keep.
        watch_wanted: Emitted with the proof's replay.
    """

    medals_chosen = Signal(object)
    proven = Signal(str)
    watch_wanted = Signal(object)

    def __init__(
        self, parent: QObject, adapter: SandboxAdapter, page: SandboxPage, scene: SandboxScene
    ) -> None:
        super().__init__(parent)
        self.proof: Proof | None = None
        self.prover = Worker(self)
        self.tracer = Worker(self)
        self.checker = Worker(self)
        self._adapter, self._page, self._scene = adapter, page, scene
        self._subject = scene.level.without_labels()
        self._written = ""  # the level's own proof, as text
        self.prover.progressed.connect(self._show_progress)
        page.use_medals.clicked.connect(self._take_medals)
        page.watch.clicked.connect(lambda: self.proof and self.watch_wanted.emit(self.proof.replay))
        self._say(tr("Not proven yet."), "muted")

    def follow(self, level: TimedLevel, is_new: bool) -> None:
        """Hear of an edit. If the level plays differently, start over from its own proof."""
        subject = level.without_labels()
        if (subject, level.proof) == (self._subject, self._written):
            return
        if subject == self._subject and self.proof is not None and not (level.proof or is_new):
            self.proven.emit(self._written)  # an undo went back to before it was found
            return
        self._subject, self._written = subject, level.proof
        self.proof, self._scene.winning_path = None, ()
        self.stop()
        self._say(tr("Not proven yet."), "muted")
        if level.proof:
            self.checker.start(
                partial(self._run_written, level), self._written_ran, (NoProofError,)
            )

    def toggle(self) -> None:
        """Start the search, or cancel it."""
        if self.prover.busy:
            self.prover.cancel()
            self._say(tr("Cancelled."), "muted")
            return
        level, adapter = self._scene.level, self._adapter

        def work(progress: Progress) -> tuple[Proof, Path]:
            _refuse_unplayable(level)
            proof = adapter.prove(level, progress)
            return proof, trace(proof.replay, adapter.place, lambda: progress(1))

        self.prover.start(work, self._proved, (NoProofError,))
        self._show_progress(0)
        self._say(tr("Looking for a way to win…"), "muted")

    def note_try(self, replay: Replay[Any]) -> None:
        """Show the path of the maker's own try. If it won, that is proof too."""
        if replay.levels[0].without_labels() != self._subject:  # type: ignore[attr-defined]
            return  # the game still held the level as it was before an edit

        def traced(path: Path) -> None:
            self._scene.last_try = path
            if replay.result == Status.WON:
                self.prover.cancel()
                proof = Proof(replay, replay.inputs.ticks / replay.TICKS_PER_SECOND)
                self._accept(proof, path, tr("Proven: you won it in {:.1f} s."))
            self._scene.update()

        self.tracer.start(
            lambda progress: trace(replay, self._adapter.place, lambda: progress(0)), traced
        )

    def stop(self) -> None:
        """Cancel any work."""
        self.prover.cancel()
        self.tracer.cancel()
        self.checker.cancel()

    def _run_written(self, level: TimedLevel, progress: Progress) -> tuple[Proof, Path]:
        _refuse_unplayable(level)
        replay = self._adapter.replays.run_proof(level, progress)
        return Proof(replay, None), trace(replay, self._adapter.place, lambda: progress(1))

    def _written_ran(self, outcome: tuple[Proof, Path] | NoProofError) -> None:
        if isinstance(outcome, NoProofError):
            self._say(tr("Not proven: the saved proof no longer wins."), "warning")
        else:
            self._show(*outcome, tr("Proven: it can be won in {:.1f} s."))

    def _proved(self, outcome: tuple[Proof, Path] | NoProofError) -> None:
        if isinstance(outcome, NoProofError):
            self._say(str(outcome), "warning")
        else:
            self._accept(*outcome, tr("Proven: it can be won in {:.1f} s."))

    def _accept(self, proof: Proof, path: Path, pattern: str) -> None:
        """Take a new win. It is written into a level that has none, so that trying is no edit."""
        self.checker.cancel()
        is_first = self.proof is None
        self._show(proof, path, pattern)
        if is_first:
            assert isinstance(proof.replay, LevelReplay)
            self._written = proof.replay.as_proof()
            self.proven.emit(self._written)

    def _show(self, proof: Proof, path: Path, pattern: str) -> None:
        self.proof, self._scene.winning_path = proof, path
        seconds = proof.replay.inputs.ticks / proof.replay.TICKS_PER_SECOND
        text = pattern.format(seconds)
        if proof.seconds is not None:
            text += " " + tr("Gold {:g} s, silver {:g} s, bronze {:g} s?").format(
                *medal_times(proof.seconds)
            )
            if medal_times(proof.seconds)[0] < seconds:
                text += " " + tr("With better luck it is quicker.")
        self._say(text, "good")

    def _take_medals(self) -> None:
        if self.proof is not None and self.proof.seconds is not None:
            self.medals_chosen.emit(medal_times(self.proof.seconds))

    def _show_progress(self, share: float) -> None:
        self._page.progress.setValue(round(100 * share))

    def _say(self, text: str, role: str) -> None:
        page, busy = self._page, self.prover.busy
        page.verdict.setText(text)
        set_role(page.verdict, role)
        page.progress.setVisible(busy)
        page.use_medals.setVisible(self.proof is not None and self.proof.seconds is not None)
        page.watch.setEnabled(self.proof is not None)
        page.prove.relabel(*((tr("Cancel"), "close") if busy else (tr("Prove it"), "hint")))
        self._scene.update()


def _refuse_unplayable(level: TimedLevel) -> None:
    if fault := level.fatal_fault():
        raise NoProofError(tr("It can't be played yet: {}.").format(fault.message))
