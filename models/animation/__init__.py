"""The animation engine: shapes, effects, and the state of any frame."""
