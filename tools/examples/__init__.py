"""The drawings behind the long example animations; `make_examples.py` writes them out."""
