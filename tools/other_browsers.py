"""Firefox and WebKit as Debian builds them, which Playwright cannot drive. Each can open a page, and run a script."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import httpx
from websockets.sync.client import connect

from tools.server import free_port

T = TypeVar("T")

_PATIENCE = 60


class Browser(NamedTuple):
    visit: Callable[[str], object]
    # The value of an expression, which must be a string, a number or a boolean.
    evaluate: Callable[[str], Any]


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_webkit() -> str | None:
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def _running(*command: str, stdout: int = subprocess.DEVNULL) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def _once_listening(attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return attempt()
        except (OSError, httpx.ConnectError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


@contextmanager
def firefox(executable: str) -> Iterator[Browser]:
    """By WebDriver BiDi, which it speaks by itself."""
    port, ids = free_port(), count()
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running(executable, "--headless", "--profile", profile, "--remote-debugging-port", str(port)),
        _once_listening(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None)) as socket,
    ):

        def ask(method: str, **params: object) -> Any:
            socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
            return json.loads(socket.recv(_PATIENCE)).get("result", {})

        ask("session.new", capabilities={})
        tab = ask("browsingContext.create", type="tab")["context"]

        def evaluate(script: str) -> Any:
            answer = ask("script.evaluate", expression=script, target={"context": tab}, awaitPromise=False)
            return answer.get("result", {}).get("value")

        yield Browser(lambda url: ask("browsingContext.navigate", context=tab, url=url), evaluate)


@contextmanager
def webkit(driver: str) -> Iterator[Browser]:
    """By WebDriver, on a screen of its own."""
    port = free_port()
    with _running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        assert screen.stdout
        display = f"DISPLAY=:{int(screen.stdout.readline())}"
        with (
            _running("env", display, driver, f"--port={port}"),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=_PATIENCE) as http,
        ):
            made = _once_listening(lambda: http.post("/session", json={"capabilities": {}})).raise_for_status()
            session = f"/session/{made.json()['value']['sessionId']}"

            def evaluate(script: str) -> Any:
                answer = http.post(f"{session}/execute/sync", json={"script": f"return {script}", "args": []})
                return answer.json()["value"] if answer.is_success else None

            try:
                yield Browser(lambda url: http.post(f"{session}/url", json={"url": url}), evaluate)
            finally:
                http.delete(session)
