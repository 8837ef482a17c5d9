"""What all levels share: items, edits, undo, proofs and medals."""
