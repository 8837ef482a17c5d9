"""Art and style sheets, read with `importlib.resources`."""
