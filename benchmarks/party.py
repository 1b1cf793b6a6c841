"""A campaign on a server, and the pages open on it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import httpx

from benchmarks.wire import post

CAMPAIGNS = "/api/v1/campaigns"


@dataclass(frozen=True, slots=True)
class Page:
    path: str
    cookie: str
    # Empty for the keeper.
    investigator: str

    @property
    def live(self) -> str:
        return f"{self.path}live?investigator={self.investigator}"


def client(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, trust_env=False, timeout=600)


class Party:
    def __init__(self, http: httpx.Client, made: httpx.Response) -> None:
        self._http = http
        self._campaign, self._token = made.raise_for_status().json()["id"], made.json()["token"]
        self._path, self._keeper = f"{CAMPAIGNS}/{self._campaign}", {"Authorization": f"Bearer {self._token}"}

    @classmethod
    def opening(cls, http: httpx.Client, file: bytes) -> Self:
        return cls(http, http.post(f"{CAMPAIGNS}/import", content=file))

    def duplicate(self) -> "Party":
        return Party(
            self._http, self._http.post(f"{self._path}/duplicate", json={"journal": True}, headers=self._keeper)
        )

    def delete(self) -> None:
        self._http.delete(self._path, headers=self._keeper).raise_for_status()

    def do(self, type: str, **fields: object) -> Any:
        answer = self._http.post(f"{self._path}/commands", json={"type": type, **fields}, headers=self._keeper)
        if answer.is_error:
            raise RuntimeError(f"{type} was refused: {answer.text}")
        return answer.json()

    def bring(self, files: Sequence[tuple[str, tuple[str, str]]]) -> Any:
        """The pages that those notes become."""
        answer = self._http.post(f"{self._path}/case-file", files=files, headers=self._keeper)
        return answer.raise_for_status().json()["pages"]

    def get(self, part: str = "") -> httpx.Response:
        return self._http.get(self._path + part, headers=self._keeper).raise_for_status()

    def read_notices(self) -> None:
        """Each player puts away what has popped up on their screen."""
        for token in (seat["token"] for seat in self.get().json()["seats"] if seat["role"] == "player"):
            player = {"Authorization": f"Bearer {token}"}
            for notice in self._http.get(self._path, headers=player).json()["notices"]:
                fields = {"type": "dismiss_notice", "notice": notice["id"]}
                self._http.post(f"{self._path}/commands", json=fields, headers=player).raise_for_status()

    @cached_property
    def pages(self) -> list[Page]:
        """Five players', and last the keeper's. The sixth player is away."""
        players = [seat for seat in self.get().json()["seats"] if seat["role"] == "player"][:5]
        return [*(self._open(each["token"], each["investigators"][0]) for each in players), self._open(self._token, "")]

    def sanity_check(self, player: int = 0, loss: str = "1/1D4") -> bytes:
        """By default it always costs something, and never enough for an insanity. Like a page's, it has a key."""
        fields = {"type": "sanity_check", "investigators": [self.pages[player].investigator], "loss": loss}
        return post(f"{self._path}/commands", fields, self._keeper | {"Idempotency-Key": secrets.token_hex(16)})

    def _open(self, token: str, investigator: str) -> Page:
        self._http.cookies.clear()
        opened = self._http.post(f"/open/{self._campaign}", data={"token": token})
        cookie = "; ".join(f"{name}={value}" for name, value in opened.cookies.items())
        return Page(opened.headers["location"], cookie, investigator)
