"""A place that the user chose, kept while a half-typed value leaves no room for it."""

from attrs import define, field


@define
class KeptPlace:
    """A frame or a scroll position. On the way from `duration: 9s` to `12s`, a film lasts 1s."""

    _wanted: int = field(default=0, init=False)
    _forced: int | None = field(default=None, init=False)

    def wanted(self, present: int) -> int:
        """Return the place to go back to; or the present one, if the user has moved since."""
        return self._wanted if present == self._forced else present

    def keep(self, wanted: int, forced: int) -> None:
        """Note that one place was wanted, and that the text allowed only another."""
        self._wanted = wanted
        self._forced = forced

    def forget(self) -> None:
        """Let the present place stand."""
        self._forced = None
