"""The long writers, which need Pillow or Qt. A format imports its own only when it writes."""
