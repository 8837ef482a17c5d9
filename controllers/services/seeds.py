"""The one source of real chance. The models are given a seed, and are exact from there on."""

import random

from funfair.models.realtime.chance import SEED_LIMIT


class Seeds:
    """Draws the seeds of new games."""

    def new_seed(self) -> int:
        """Return a seed for a new game."""
        return random.randrange(SEED_LIMIT)
