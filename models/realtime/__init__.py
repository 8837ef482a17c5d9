"""What the real-time games share: ticks, actions, seeded chance and replays."""
