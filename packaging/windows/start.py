"""What each launcher runs: start.py ROLE ARGUMENT..."""

import os
import sys


def main() -> int:
    role = sys.argv.pop(1)
    # The game starts workers with this. A console Python would flash a console over the window.
    sys.executable = os.path.join(sys.prefix, "python.exe" if role == "console" else "pythonw.exe")
    # Other programs set these for the whole machine, to their own copies.
    for name in "TCL_LIBRARY", "TK_LIBRARY", "TCLLIBPATH", "POCKETSPHINX_PATH":
        os.environ.pop(name, None)

    if role == "console":
        from minespeak import cli

        return cli.main()
    if role == "voice":
        sys.argv.append("--listen")
    from minespeak.cli import window

    return window.main()


sys.exit(main())
