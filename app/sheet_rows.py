"""What a contact sheet says and shows of one file. Import this only once Qt has started."""

from attrs import evolve

from funfair.app.findings import Finding
from funfair.app.tabs import TABS
from funfair.models.documents.contact_sheet import MOST_SCENES, USUAL_SAMPLES
from funfair.models.documents.document import Document
from funfair.models.documents.formats import ExportError, role_name
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import clock_time, tr, tr_n
from funfair.models.text.problems import ReadError, quoted, with_count_of_others
from funfair.views.contact_sheet.rows import FileSummary
from funfair.views.contact_sheet.thumbnails import Thumbnail, thumbnails_of, thumbnails_of_stills
from funfair.views.export.frame_source import FrameSource

_MOST_WARNINGS = 5


def summary_of_file(name: str, finding: Finding, document: Document | None) -> FileSummary:
    """Draw a file's thumbnails and word its problems. A file that can't be drawn has failed."""
    facts: list[str] = []
    thumbnails: list[Thumbnail] = []
    if document is not None:
        try:
            facts, thumbnails = _look_at(document)
        except (ExportError, ReadError) as error:
            finding = evolve(finding, error=ReadError(str(error)))
    return FileSummary(
        name=name,
        status=finding.status,
        verdict=finding.verdict,
        facts=" · ".join(facts),
        thumbnails=thumbnails,
        problems=_problems_of(finding),
    )


def _look_at(document: Document) -> tuple[list[str], list[Thumbnail]]:
    """Return the facts about a document, and its thumbnails."""
    tab = next(tab for tab in TABS if tab is document.tab)
    role = document.format.role
    facts = [] if role == "animation" else [tr(tab.title), role_name(role)]
    if role == "pack":
        levels = document.value.levels
        facts.append(tr_n("{:,} level", "{:,} levels", len(levels)).format(len(levels)))
        stills = [
            (shown_name(level.name), tab.frames_of(level)) for level in levels[:USUAL_SAMPLES]
        ]
        return facts, thumbnails_of_stills(stills)
    if role == "results":
        names = [document.value.player, document.value.pack_name]
        return facts + [quoted(name) for name in names if name], []
    source = tab.frames_of(document.value)
    if source.frames > 1:
        facts.append(clock_time(source.frames / source.fps, 1))
    if role == "animation":
        facts.append("{} × {}".format(*source.size))
        facts += _count_of_scenes(source)
    return facts, thumbnails_of(source)


def _count_of_scenes(source: FrameSource) -> list[str]:
    count = len([scene for scene in source.scenes() if scene.frames])
    if count > MOST_SCENES:
        return [tr("{shown} of {count:,} scenes").format(shown=MOST_SCENES, count=count)]
    return [tr_n("{:,} scene", "{:,} scenes", count).format(count)] if count else []


def _problems_of(finding: Finding) -> list[str]:
    """Return the error, the first few warnings, and a count of the rest."""
    problems = []
    if finding.error:
        problems.append(tr("error: {}").format(finding.error))
    for warning in finding.warnings[:_MOST_WARNINGS]:
        wording = tr("line {line}: {message}")
        problems.append(wording.format(line=warning.line, message=warning.message))
    others = len(finding.warnings) - _MOST_WARNINGS
    if others > 0:
        problems.append(with_count_of_others("", others).strip())
    return problems
