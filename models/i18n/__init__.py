"""Translation, for every layer. It needs no Qt, so readers and the command line have it too."""
