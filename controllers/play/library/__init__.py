"""My Levels and packs, for every game that has levels."""
