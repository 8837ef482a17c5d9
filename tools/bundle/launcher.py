"""The bundle's entry point: it runs the command line, the window, or a helper process."""

import os
import sys
from importlib import import_module
from pathlib import Path

from funfair.app.cli import main, main_window
from funfair.models.programs import HELPER_OPTION, HELPERS

# Whatever Funfair starts, such as a file manager, must get the system's libraries and not ours.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
# With this, a helper process finds the bundle's libraries again by itself.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

match sys.argv[1:]:
    case [option, module] if option == HELPER_OPTION and module in HELPERS:
        import_module(module).main()
    case _ if Path(sys.executable).stem.endswith("-gui"):
        sys.exit(main_window())
    case _:
        sys.exit(main())
