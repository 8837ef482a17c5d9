"""The stage's tools. Each is one class, which says what the pointer and the keys do."""
