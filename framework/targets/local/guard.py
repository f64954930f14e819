"""Run a command until stdin speaks or closes, which it does however the parent ends.

The engine cannot do this alone: while it loads a model it holds the interpreter's lock.
"""

import os
import subprocess
import sys
import threading


def main() -> None:
    engine = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=1, stderr=2)

    def kill_when_told() -> None:
        try:
            os.read(0, 1)
        finally:
            engine.kill()  # it has nothing to save

    threading.Thread(target=kill_when_told, daemon=True).start()
    status = engine.wait()
    os._exit(status if status >= 0 else 128 - status)


if __name__ == "__main__":
    main()
