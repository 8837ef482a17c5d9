"""What shows the people who play on this computer."""
