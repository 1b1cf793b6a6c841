#!/usr/bin/env python3
"""Lucid from a checkout, with nothing installed but Python.

python3 run.py [flags]             serve; --help lists the flags
python3 run.py test [pytest args]  run every check and test
python3 run.py test --fast         only the tests that need no server, database or browser
python3 run.py bench [measures]    measure its speed; --help lists the measures
python3 run.py backup              as `lucid backup`; likewise campaigns and new-keeper-link

On Windows, write py for python3.
"""

import sys

# First, since what follows would fail less clearly.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Lucid needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". See www.python.org.")

import hashlib
import os
import signal
import subprocess
import tomllib
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"
# There from the making of the environment until its first install has succeeded.
UNFINISHED = VENV / "lucid-unfinished"
TOOLS = {"test": "tools.check", "bench": "benchmarks"}
COMMANDS = ("serve", "backup", "campaigns", "new-keeper-link")


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=quiet).returncode == 0
    except OSError:
        return False


def fingerprint() -> str:
    """The folder counts too: an environment holds absolute paths, and does not survive a move."""
    sources = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([bytes(ROOT), *sources])).hexdigest()


def make_environment() -> None:
    print("Making Lucid's own Python environment in .venv", flush=True)
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu, first run: sudo apt-get install python3-venv")
    UNFINISHED.touch()


def requirements(dev: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"]["dev"] if dev else ())]


def install(dev: bool) -> None:
    # A stamp each, so that failing to fetch the test tools never costs the means to play offline.
    stamps = [VENV / "lucid-installed", *([VENV / "lucid-installed-dev"] if dev else [])]
    wanted = fingerprint()
    # Pip is kept per version of Python, so this also notices one that was upgraded or removed.
    if UNFINISHED.exists() or not succeeds(PYTHON, "-c", "import pip", quiet=True):
        make_environment()
    if all(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing what Lucid needs. This takes a minute, and the internet, only this once.", flush=True)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt")
    if not succeeds(PYTHON, *pip, *requirements(dev)):
        sys.exit("The install failed, for the reason above. Check the connection, and run this again.")
    for stamp in stamps:
        stamp.write_text(wanted)
    UNFINISHED.unlink(missing_ok=True)


def hand_over(program: Path, *arguments: str) -> NoReturn:
    if sys.platform == "win32":
        # Windows cannot replace a process. Its Ctrl+C reaches both, and this one only has to wait.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([program, *arguments]))
    os.execv(program, [str(program), *arguments])


def main(arguments: list[str]) -> NoReturn:
    tool = TOOLS.get(arguments[0]) if arguments else None
    # As an exception, which takes a running pip down with it.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        install(dev=tool is not None)
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start will finish the install.")
    # Not an editable install, whose .pth file Python misreads under an accented folder, and skips in iCloud's.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if tool:
        os.chdir(ROOT)
        hand_over(PYTHON, "-m", tool, *arguments[1:])
    named = bool(arguments) and arguments[0] in COMMANDS
    hand_over(PYTHON, "-P", "-m", "app", *(arguments if named else ["serve", *arguments]))


if __name__ == "__main__":
    main(sys.argv[1:])
