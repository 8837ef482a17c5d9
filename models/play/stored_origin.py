"""An origin as the store keeps it beside an unfinished game, to outlast a restart of Funfair."""

from datetime import date
from typing import Any

from attrs import evolve, frozen

from funfair.models.play.origins import FromDaily, FromEndless, FromPack, Origin
from funfair.models.storage.own_packs import pack_file_name


@frozen(kw_only=True)
class StoredOrigin:
    """The part of an origin that can't be told from the level itself. At most one field is set.

    Attributes:
        daily: The day's challenge that was being played.
        grade: The grade of an endless level.
        pack_file: The name of the file that the level's pack has, once it is added to Packs.
    """

    daily: FromDaily | None = None
    grade: str = ""
    pack_file: str = ""

    @classmethod
    def of(cls, origin: Origin) -> "StoredOrigin":
        """Return what to keep of an origin."""
        if isinstance(origin, FromDaily):
            return cls(daily=origin)
        if isinstance(origin, FromEndless):
            return cls(grade=origin.grade)
        if isinstance(origin, FromPack):
            return cls(pack_file=pack_file_name(origin.pack))
        return cls()

    def continued_as(self, origin: Origin) -> Origin:
        """Return the origin of a game that is continued: a challenge keeps its starting day."""
        if isinstance(origin, FromDaily) and self.daily and self.daily.day == origin.day:
            return evolve(origin, begun_on=self.daily.begun_on)
        return origin

    def to_json(self) -> dict[str, str]:
        """Return the fields that are set, as JSON values."""
        if self.daily:
            return {"day": self.daily.day.isoformat(), "begun": self.daily.begun_on.isoformat()}
        if self.grade:
            return {"grade": self.grade}
        if self.pack_file:
            return {"pack": self.pack_file}
        return {}

    @classmethod
    def from_json(cls, saved: Any) -> "StoredOrigin | None":
        """Read what `to_json` wrote. Return None if nothing was stored, or it is damaged."""
        if not isinstance(saved, dict):
            return None
        if "day" not in saved:
            return cls(grade=str(saved.get("grade", "")), pack_file=str(saved.get("pack", "")))
        try:
            day = date.fromisoformat(saved["day"])
            begun_on = date.fromisoformat(saved["begun"])
        except (KeyError, TypeError, ValueError):
            return None
        return cls(daily=FromDaily(day, begun_on))
