"""The sandbox's page, canvas and property panel."""
