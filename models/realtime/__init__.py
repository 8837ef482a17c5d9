"""The parts that the real-time games share: ticks, actions, seeded randomness and replays."""
