"""Unlimited undo and redo over immutable values."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """Every state so far, and which of them is the present."""

    def __init__(self, first: T) -> None:
        self.states = [first]
        self.cursor = 0

    @property
    def present(self) -> T:
        """The current state."""
        return self.states[self.cursor]

    @property
    def can_undo(self) -> bool:
        """Whether there is an earlier state."""
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        """Whether anything has been undone."""
        return self.cursor + 1 < len(self.states)

    def push(self, state: T) -> None:
        """Make a state the present, dropping what had been undone."""
        self.cursor += 1
        self.states[self.cursor :] = [state]

    def amend(self, state: T) -> None:
        """Replace the present state, without adding a step to undo."""
        self.states[self.cursor] = state

    def go_to(self, cursor: int) -> None:
        """Undo or redo as far as a state, or as near to it as there is one."""
        self.cursor = min(max(cursor, 0), len(self.states) - 1)
