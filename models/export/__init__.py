"""The arithmetic of an export: its frame rate, the samples for its size, and fitting a limit."""
