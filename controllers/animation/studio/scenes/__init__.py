"""The studio's commands for scenes and for time, and the strip that offers them."""
