"""The callback through which slow work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A callback that takes the share of the work done, from 0 to 1. It may raise, to cancel."""
