"""What is kept on disk: the store, records, own levels and shipped files."""
