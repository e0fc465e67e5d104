"""Where the program begins. With arguments it is the `huetable` command.

huetable is imported late, so that a failure to import it is shown too.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys

from desktop.failure import showing_failure

_DETACHED = "HUETABLE_DETACHED"


def main() -> None:
    multiprocessing.freeze_support()
    if getattr(sys, "frozen", False):
        _prepare_environment()
    match sys.argv[1:]:
        case ["-P", script, *arguments]:
            # huetable starts sys.executable on scripts of its own, and here that is this program.
            sys.argv = [script, *arguments]
            runpy.run_path(script, run_name="__main__")
        case [] if sys.platform == "darwin" and os.getppid() == 1 and _DETACHED not in os.environ:
            # The Finder does not start an app that is running, so a second double click would do nothing.
            subprocess.Popen([sys.executable], env=os.environ | {_DETACHED: "1"}, start_new_session=True)
        case []:
            with showing_failure():
                from desktop.start import start

                start()
        case _:
            from huetable import cli

            cli.main()


def _prepare_environment() -> None:
    if sys.platform == "linux":
        # The browser and cloudflared must load the system's libraries, and not the bundled ones.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # So each further process of this program sets up its libraries for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    main()
