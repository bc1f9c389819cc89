"""The ``inarow`` and ``pbrain-inarow`` commands."""

import signal
import sys

from . import _native


def main(*command: str) -> None:
    """Runs the command line that started this process."""
    # Python's own handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(["inarow", *command, *sys.argv[1:]]))


def brain() -> None:
    """Speaks the Gomocup protocol."""
    main("brain")


if __name__ == "__main__":
    main()
