"""Makes new levels from a seed."""
