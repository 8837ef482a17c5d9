"""Turns any tab's pictures into GIFs, videos and stills."""
