"""Every kind of obstacle."""
