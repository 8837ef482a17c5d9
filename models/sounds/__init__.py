"""The sound files that users bring."""
