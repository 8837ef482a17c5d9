"""How to Play: each rule as a small moving picture."""
