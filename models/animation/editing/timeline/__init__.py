"""The timeline's rules: its bars and lanes, and what moving or deleting some bars writes."""
