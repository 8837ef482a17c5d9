"""The lines of `funfair export --help` that name formats. They follow from `EXPORT_FORMATS`."""

from funfair.models.i18n.translation import tr
from funfair.views.export.formats import EXPORT_FORMATS


def for_out() -> str:
    """Return the help for `OUT`, which lists every suffix once."""
    wordings: dict[str, str] = {}
    for export_format in EXPORT_FORMATS.values():
        wording = export_format.suffix
        if export_format.suffix_note:
            wording += f" ({export_format.suffix_note})"
        wordings.setdefault(export_format.suffix, wording)
    *others, last = wordings.values()
    return tr("a {suffixes} or {last} file").format(suffixes=", ".join(others), last=last)


def for_frame() -> str:
    """Return the help for `--frame`, which lists the suffixes of the still formats."""
    *others, last = _still_suffixes()
    wording = tr("a frame, or a time such as 10s, for {suffixes} and {last} (default 1)")
    return wording.format(suffixes=", ".join(others), last=last)


def for_animate() -> str:
    """Return the help for `--animate`, which lists the suffixes of both a still and a film."""
    shared = [
        export_format.suffix
        for export_format in EXPORT_FORMATS.values()
        if not export_format.is_still and export_format.suffix in _still_suffixes()
    ]
    return tr("make an {} move").format(tr(" or ").join(shared))


def _still_suffixes() -> list[str]:
    return [
        export_format.suffix for export_format in EXPORT_FORMATS.values() if export_format.is_still
    ]
