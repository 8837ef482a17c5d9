"""The Progress view: its figures, and export, import, Reset and their undoing."""
