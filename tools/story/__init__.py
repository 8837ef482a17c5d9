"""The drawings behind Gravity Ball's cutscenes; `make_examples.py` writes them out."""
