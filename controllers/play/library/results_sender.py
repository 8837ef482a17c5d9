"""Send my results: writes the player's best runs on a pack to one file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.players import Players
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.pack import Pack
from funfair.models.play.own_wins import PackWins
from funfair.models.players.player import name_key, tidy_name
from funfair.models.players.roster import new_token
from funfair.models.results.best_runs import BestRuns
from funfair.models.results.results_file import SentResults
from funfair.views.library.sheets import SenderSheet, level_name, some_names
from funfair.views.players.portrait import portrait_name
from funfair.views.shell.commands import Choice
from funfair.views.stage.page import Page
from funfair.views.widgets.names import shortened


class ResultsSender:
    """Asks for a name if the player has none, and about runs that were played under another."""

    def __init__(
        self,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        files: UserFiles,
        notices: Notices,
        players: Players,
        questions: Questions,
    ) -> None:
        self._page = page
        self._catalogue = catalogue
        self._files = files
        self._notices = notices
        self._players = players
        self._questions = questions

    def recipient(self, pack: Pack) -> str:
        """Return who waits for the results: the pack's author, unless that is the player."""
        is_own_pack = name_key(pack.author) == name_key(self._players.name)
        return "" if is_own_pack else shortened(pack.author)

    def send(self, pack: Pack, go_back: Callable[[], object]) -> None:
        """Save the results. `go_back` shows what was in front, after a name has been asked for."""
        wins = PackWins.of(pack, self._catalogue.own_wins)
        if not wins.levels_won:
            message = tr(
                "There is nothing to send yet. Win a level of this pack by yourself first."
            )
            self._notices.tell(message, Topic.SAVED)
        elif self._players.name:
            self._save(wins)
        else:
            self._ask_name(wins, go_back)

    def _ask_name(self, wins: PackWins, go_back: Callable[[], object]) -> None:
        sheet = SenderSheet()
        take_name = partial(self._take_name, sheet, wins, go_back)
        # A gamepad can't type, so the name of the player's picture is offered too.
        offered = self._players.roster.unused_name(portrait_name(self._players.current.picture))
        choices = [
            Choice(tr("Send my results…"), lambda: take_name(sheet.name.text()), "share"),
            Choice(tr("Send as {}…").format(offered), lambda: take_name(offered), "players"),
        ]
        self._page.show_sheet(tr("What's your name?"), sheet, go_back, sheet.name, choices)

    def _take_name(
        self, sheet: SenderSheet, wins: PackWins, go_back: Callable[[], object], typed: str
    ) -> None:
        name = tidy_name(typed)
        refusal = self._players.rename(name) if name else tr("Type your name first.")
        if refusal:
            sheet.show_refusal(refusal)
        else:
            go_back()
            self._save(wins)

    def _save(self, wins: PackWins) -> None:
        best_runs = self._choose_runs(wins)
        if best_runs is None:
            return
        if not best_runs.runs:
            message = _lacking(best_runs) or tr("That leaves nothing to send.")
            self._notices.tell(message, Topic.SAVED)
            return
        if not self._players.current.token:
            self._players.save(evolve(self._players.current, token=new_token()))
        sent = SentResults.of(wins.pack, self._players.current, best_runs.runs)
        path = self._files.save_as(tr("Save Results"), sent.file_name(), sent.to_text(), "results")
        if path is not None:
            parts = [self._saved_message(wins.pack, best_runs, path.name), _lacking(best_runs)]
            is_whole = not best_runs.without_replay
            self._notices.tell(" ".join(parts).strip(), Topic.SAVED, good=is_whole)

    def _choose_runs(self, wins: PackWins) -> BestRuns | None:
        """Return the runs to send, or None if the player cancels.

        A run under another name may be from before a rename, or from someone else's progress file.
        """
        choose = partial(BestRuns.of, self._catalogue.replay_type, wins, self._players.name)
        best_runs = choose()
        if not best_runs.other_names:
            return best_runs
        question = tr(
            "Some of your best runs were played under another name: {}. Are they yours? "
            "If you send them, the file gives that name too."
        )
        answers = {
            "mine": tr("They're mine"),
            "without": tr("Leave them out"),
            "cancel": tr("Cancel"),
        }
        names = some_names([shortened(name) for name in best_runs.other_names])
        answer = self._questions.ask(question.format(names), answers, default="without")
        if answer == "without":
            return choose(takes_other_names=False)
        return best_runs if answer == "mine" else None

    def _saved_message(self, pack: Pack, best_runs: BestRuns, file_name: str) -> str:
        saved = tr_n(
            "Saved {sent:,} of {total:,} level as {file}.",
            "Saved {sent:,} of {total:,} levels as {file}.",
            len(pack.levels),
        ).format(sent=best_runs.levels_sent, total=len(pack.levels), file=file_name)
        if recipient := self.recipient(pack):
            return saved + " " + tr("Send that file to {}.").format(recipient)
        return saved + " " + tr("Send that file to whoever gave you the pack.")


def _lacking(best_runs: BestRuns) -> str:
    """Name the levels whose best win has no replay, if there are any."""
    if not best_runs.without_replay:
        return ""
    names = some_names([level_name(level) for level in best_runs.without_replay])
    return tr("No replay was kept of your best win of {}. Win again to send that.").format(names)
