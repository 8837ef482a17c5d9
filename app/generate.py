"""`funfair generate`: a new level that can be won."""

from pathlib import Path

from funfair.app.documents import no_such_game, refuse_to_replace
from funfair.app.output import print_result
from funfair.app.progress import progress_bar
from funfair.app.solve import save_text
from funfair.app.tabs import TABS
from funfair.models.documents.formats import WrongCallError
from funfair.models.documents.overwriting import is_one_of
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr


def generate_level(game: str, out: Path, seed: int, grade: str, replay_out: Path | None) -> bool:
    """Write a level, and perhaps a replay that wins it; return whether all was written."""
    generators = {}
    for tab in TABS:
        for file_format in tab.formats():
            if file_format.generate:
                generators[tab.name] = file_format.generate
    if game not in generators:
        raise WrongCallError(no_such_game(game, "level", generators))
    refuse_to_replace(out, "level", inputs=[])
    if replay_out is not None:
        refuse_to_replace(replay_out, "replay", inputs=[])
        if is_one_of(replay_out, [out]):
            raise WrongCallError(tr("the level and the replay can't be one file"))
    with progress_bar(tr("Making")) as progress:
        win = generators[game](seed, grade, progress)
    level = win.levels[0]
    if not save_text(level.to_text(), out):
        return False
    print_result(tr("{}: {}, {}, proven").format(out, shown_name(level.name), grade))
    if replay_out is None:
        return True
    # Where case is ignored, two names are seen to be one file only once that file is there.
    refuse_to_replace(replay_out, "replay", inputs=[out])
    return save_text(win.as_shown().to_text(), replay_out)
