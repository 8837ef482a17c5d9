"""The data on disk: the store, records, own levels and shipped files."""
