"""The sheets of My Levels and of packs."""
