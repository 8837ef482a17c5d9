"""Get Home: you steer the wall, not the hero."""
