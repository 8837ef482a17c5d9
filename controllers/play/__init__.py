"""The parts that a game's controller is put together from."""
