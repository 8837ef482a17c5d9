"""How slow work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Work calls this as often as it likes with the share that is done. It may raise, to cancel."""
