"""The picker of the rounds that can be practised."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.get_home.layout import CANVAS
from funfair.models.get_home.wall_kinds import FIRST_ROUND_OF_KIND
from funfair.models.i18n.translation import tr, tr_n
from funfair.views.get_home.renderer import GetHomeRenderer
from funfair.views.get_home.wall_words import kind_name
from funfair.views.widgets.controls import label
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile

_PICTURE = QSize(140, 140)
_COLUMNS = 5


def round_picker(
    rounds: Sequence[GetHomeReplay], suggested: int, play: Callable[[GetHomeReplay], object]
) -> Picker:
    """Return a picker of rounds, which opens at the round with the `suggested` number."""
    news = {number: kind_name(kind) for kind, number in FIRST_ROUND_OF_KIND.items()}
    tiles = [
        Tile(
            title=start.subject(),
            paint=partial(_paint_round, start),
            action=partial(play, start),
            caption=news.get(start.round, ""),
            suggested=start.round == suggested,
        )
        for start in rounds
    ]
    group = tr("Practice")
    note = tr("Every round that your journeys have reached. Practice changes no streak or score.")
    footer = label(note, "muted", centred=True)
    return Picker(
        {group: lambda: tiles},
        group,
        _PICTURE,
        _COLUMNS,
        footers={group: footer},
        counters={group: _round_count},
    )


def _round_count(count: int) -> str:
    return tr_n("{} round", "{} rounds", count).format(count)


def _paint_round(start: GetHomeReplay, painter: QPainter, area: QRectF) -> None:
    """Paint a round's start. Its walls are dealt only now, when its tile comes into view."""
    scale = min(area.width() / CANVAS.right, area.height() / CANVAS.bottom)
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-CANVAS.right / 2, -CANVAS.bottom / 2)
    GetHomeRenderer(start.start()).paint(painter)
