"""The studio's parts of the page: the text, the tools, and the guides on the stage."""
