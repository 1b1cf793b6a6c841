"""The programs that pip cannot bring: finding them, installing them, or saying how."""

import os
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.chromium import find_chromium
from tools.other_browsers import find_firefox, find_webkit
from tools.postgres import find_postgres, is_root


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    find: Callable[[], object]
    debian_packages: str
    elsewhere: str

    @property
    def how_to_get(self) -> str:
        return f"On Debian: sudo apt-get install {self.debian_packages}. Elsewhere, {self.elsewhere}."


def find_git() -> Path | None:
    return Path(found) if (found := shutil.which("git")) else None


def find_nginx() -> str | None:
    """The tests make its certificate with openssl."""
    return shutil.which("openssl") and (shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"))


CHROMIUM = Program(
    "Chromium", find_chromium, "chromium-headless-shell", "install Chrome or Edge, or set CHROMIUM to its path"
)
POSTGRES = Program("Postgres", find_postgres, "postgresql", "install PostgreSQL and put its initdb on the PATH")
NGINX = Program("nginx", find_nginx, "nginx-light openssl", "put nginx and openssl on the PATH")
FIREFOX = Program("Firefox", find_firefox, "firefox-esr", "put firefox on the PATH")
WEBKIT = Program("WebKit", find_webkit, "webkit2gtk-driver xvfb", "put WebKitWebDriver and Xvfb on the PATH")
GIT = Program("Git", find_git, "git", "install it from git-scm.com")


def provide(*programs: Program) -> list[Program]:
    """Installs Debian's packages when that needs no password, and returns what is still missing."""
    packages = [name for each in programs if not each.find() for name in each.debian_packages.split()]
    if packages and is_root() and shutil.which("apt-get"):
        print(f"Installing {', '.join(packages)}", flush=True)
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *arguments], env=unattended, stdout=subprocess.DEVNULL)
    return [each for each in programs if not each.find()]
