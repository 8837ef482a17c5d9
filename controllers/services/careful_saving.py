"""Asks before a save alters lines that were not edited."""

from funfair.controllers.services.questions import Questions
from funfair.models.i18n.translation import tr
from funfair.models.text import saving
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import quoted
from funfair.views.widgets.exact_text import TURNED_INTO_LINE_ENDS


def file_to_save(questions: Questions, name: str, original: TextFile, text: str) -> TextFile | None:
    """Return a file with another text in it, or None if the user won't have it rewritten."""
    try:
        _check_nothing_was_dropped(original.text, text)
        return saving.edited(original, text)
    except saving.EncodingOutgrownError as error:
        question = tr(
            "{name} was read as Windows-1252, which has no {character}. If it is saved as UTF-8, "
            "all its letters stay for good as they are shown here. Line {line} reads {words}."
        ).format(
            name=name,
            character=quoted(error.character),
            line=error.line,
            words=quoted(text.split("\n")[error.line - 1]),
        )
    except saving.WouldAlterError:
        question = tr(
            "{} has mixed line ends or damaged characters, which can't be kept. If it is saved as "
            "UTF-8, they are rewritten, even in lines that you haven't changed."
        ).format(name)
    answers = {"rewrite": tr("Save as UTF-8"), "cancel": tr("Cancel")}
    if questions.ask(question, answers, default="cancel") == "rewrite":
        return saving.rewritten(original, text)
    return None


def _check_nothing_was_dropped(before: str, after: str) -> None:
    """Raise `WouldAlterError` if the text editor has turned some character into line ends."""
    for character in TURNED_INTO_LINE_ENDS:
        if character in before and character not in after:
            raise saving.WouldAlterError
