"""The fairground: the front door, with a stall for each tab."""
