"""Controllers own timers and input: they call the models and tell the views to refresh."""
