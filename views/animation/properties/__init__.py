"""The studio's properties panel."""
