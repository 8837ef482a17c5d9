"""`funfair install-shortcut`: a launcher, and files that open by double-click."""
