"""What the page gains in the studio: the text, the tools, and the guides on the stage."""
