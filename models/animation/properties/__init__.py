"""What the studio's properties panel shows, and what a change in it writes."""
