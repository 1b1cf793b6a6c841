"""A Postgres address as hosts hand it out, which may have options that only libpq knows."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

_PATIENCE = 10
# The driver would send these on to the server, which refuses them. The system's own defaults serve.
_IGNORED = ("keepalives", "tcp_user_timeout", "gssencmode", "sslcompression", "sslsni", "fallback_application_name")


def connection_arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect`. It has no channel binding: where that is required, the certificate is checked."""
    address, _mark, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query) if not name.startswith(_IGNORED)}
    timeout, binding = options.pop("connect_timeout", ""), options.pop("channel_binding", None)
    arguments: dict[str, Any] = {"timeout": (int(timeout) if timeout.isdecimal() else 0) or _PATIENCE}
    if options.get("sslrootcert", "system" if binding == "require" else None) == "system":
        arguments["ssl"] = context = ssl.create_default_context()
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword"))
        options = {name: value for name, value in options.items() if name not in ("sslrootcert", "sslmode")}
    elif binding == "require":
        options["sslmode"] = "verify-full"
    return {"dsn": f"{address}?{urlencode(options)}" if options else address, **arguments}
