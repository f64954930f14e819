"""Runs a command, and kills it when stdin gets a byte or closes, as when the parent ends.

The engine cannot do this itself: while it loads a model it holds the interpreter's lock.
"""

import os
import subprocess
import sys
import threading


def main() -> None:
    engine = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=1, stderr=2)

    def kill_on_input() -> None:
        try:
            os.read(0, 1)
        finally:
            engine.kill()  # it has nothing to save

    threading.Thread(target=kill_on_input, daemon=True).start()
    status = engine.wait()
    os._exit(status if status >= 0 else 128 - status)


if __name__ == "__main__":
    main()
