"""`run.py test`: every check, then the tests. One that fails does not hide the others."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.programs import CHROMIUM, FIREFOX, GIT, NGINX, POSTGRES, WEBKIT, provide
from tools.server import ROOT

CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def passes(program: str, *arguments: str) -> bool:
    print(f"\n== {' '.join([program, *arguments])}", flush=True)
    with subprocess.Popen([Path(sys.executable).with_name(program), *arguments], cwd=ROOT) as process:
        try:
            return process.wait() == 0
        except SystemExit:
            # Interrupted rather than killed, pytest still stops its servers and its cluster.
            process.send_signal(signal.SIGINT)
            raise


def main(pytest_arguments: Sequence[str]) -> int:
    # The tests start many servers, and each would compile the whole app again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if "--fast" in pytest_arguments:
        return 0 if passes("pytest", "-n", "2", *pytest_arguments) else 1
    missing = provide(CHROMIUM, FIREFOX, WEBKIT, POSTGRES, NGINX, GIT)
    if missing and os.environ.get("CI"):
        sys.exit("\n".join(f"CI leaves nothing out, and {each.name} is missing. {each.how_to_get}" for each in missing))

    commands = [*CHECKS, ("pytest", "-n", "2", *pytest_arguments)]
    failed = [" ".join(command) for command in commands if not passes(*command)]
    print()
    for each in missing:
        print(f"Left out: the tests that need {each.name}. {each.how_to_get}")
    print(f"Failed: {'; '.join(failed)}" if failed else "All that ran has passed." if missing else "All passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
