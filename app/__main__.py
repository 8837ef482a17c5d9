"""Lets `python -m funfair.app` stand in for the `funfair` command."""

import sys

from funfair.app.cli import main

sys.exit(main())
