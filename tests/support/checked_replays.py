def read_checked(kind, text):
    """Read a replay and run it, as the command line does."""
    loaded = kind.file_format().read(text)
    kind.file_format().verify(loaded.value, lambda _: None)
    return loaded
