"""Addresses as hosts hand them out, and a Postgres that says nothing."""

import socket
import ssl
import threading
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

import pytest

from app.store.postgres_address import connection_arguments
from tests.store.helpers import on_postgres
from tests.support.api import Keeper, client
from tools.server import Server


@on_postgres
def test_options_that_only_libpq_knows_do_not_stop_the_start(new_database):
    database = new_database()
    options = "connect_timeout=5&keepalives=1&keepalives_idle=30&channel_binding=prefer&application_name=lucid"
    with Server(database | {"LUCID_DATABASE_URL": f"{database['LUCID_DATABASE_URL']}?{options}"}) as server:
        assert Keeper(server).view()


@pytest.mark.parametrize(
    "options", ["sslmode=verify-full&sslrootcert=system", "sslmode=require&channel_binding=require"]
)
def test_the_systems_certificates_check_the_server(options):
    given = connection_arguments(
        f"postgresql://u:p%40ss@db.test/lucid?{options}&options=endpoint%3Dx&connect_timeout=3"
    )
    assert (given["ssl"].verify_mode, given["ssl"].check_hostname, given["timeout"]) == (ssl.CERT_REQUIRED, True, 3)
    assert given["dsn"] == "postgresql://u:p%40ss@db.test/lucid?options=endpoint%3Dx"


def test_channel_binding_with_a_named_certificate_checks_that_one():
    given = connection_arguments("postgresql://db.test/lucid?channel_binding=require&sslrootcert=/ca.pem")
    assert dict(parse_qsl(urlsplit(given["dsn"]).query)) == {"sslrootcert": "/ca.pem", "sslmode": "verify-full"}


class Relay:
    """It passes bytes on to a port, or holds them while `speaking` is clear."""

    def __init__(self, port):
        self.listener, self.speaking = socket.create_server(("127.0.0.1", 0)), threading.Event()
        self.speaking.set()
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def _accept(self, port):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError), source:
            while data := source.recv(65536):
                self.speaking.wait()
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


@on_postgres
def test_a_silent_postgres_is_a_503_and_not_a_wait(new_database):
    url = (database := new_database())["LUCID_DATABASE_URL"]
    relay = Relay(port := urlsplit(url).port)
    relayed = url.replace(f":{port}/", f":{relay.listener.getsockname()[1]}/")
    with relay.listener, Server(database | {"LUCID_DATABASE_URL": relayed}) as server:
        relay.speaking.clear()
        assert client(server).get("/healthz").status_code == 503
        relay.speaking.set()
        assert client(server).get("/healthz").status_code == 200
