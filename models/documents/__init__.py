"""What a file is to the app: its format, its value, and where it came from."""
