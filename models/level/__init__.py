"""The parts that all games' levels share: items, edits, undo, proofs and medals."""
