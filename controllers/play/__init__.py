"""The parts that a game's controller is put together from. Start at `level_player.py`."""
