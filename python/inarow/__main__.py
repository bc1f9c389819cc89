"""The ``inarow`` command."""

import os
import signal
import sys

from . import _native


def main() -> None:
    """Runs the command line that started this process."""
    # Python's own handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ.setdefault("INAROW_PYTHON", sys.executable)
    sys.exit(_native.run_command(["inarow", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
