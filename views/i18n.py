"""Every string that a user sees goes through `tr`."""

from PySide6.QtCore import QCoreApplication

CONTEXT = "Funfair"


def tr(text: str) -> str:
    """Translate a string. One context serves all, so tables and items can use it as widgets do."""
    return QCoreApplication.translate(CONTEXT, text)


def clock_time(seconds: float, decimals: int = 0) -> str:
    """Write a time as a stopwatch does: `1:05`, or `1:05.2` with a decimal."""
    steps = 10**decimals
    whole, fraction = divmod(int(seconds * steps + 1e-6), steps)
    minutes, second = divmod(whole, 60)
    return f"{minutes}:{second:02}" + (f".{fraction:0{decimals}}" if decimals else "")
