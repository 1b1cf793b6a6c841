"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

# On 127.0.0.1 a browser grants what it denies to plain HTTP on a LAN, so pages are opened under this name.
HOST = "table.test"

# The shell comes first: the whole browser starts a process for its toolbar with each new window.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)
_USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def find_chromium() -> Path | None:
    candidates = (os.environ.get("CHROMIUM", ""), *_NAMES, *_USUAL_PLACES)
    return next((Path(found) for each in candidates if each and (found := shutil.which(each))), None)


def launch(playwright: Playwright, executable: Path) -> Browser:
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--disable-quic",
    ]
    return playwright.chromium.launch(executable_path=executable, args=flags)
