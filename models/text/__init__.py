"""The tolerant `key: value` syntax that animations, levels and replays share."""
