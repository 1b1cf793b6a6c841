"""Telling a database in trouble from a mistake of Lucid's own."""

import sqlite3

import asyncpg
from sqlalchemy import exc

from app.refusal_codes import Code


class Unreachable(Exception):
    """The network failed on the way to Postgres. The driver's bare OSError could as well be a missing template."""


# The driver's own errors come through unwrapped while it connects.
DATABASE_ERRORS = (exc.SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, sqlite3.Error, Unreachable)


_SQLITE: dict[int, Code] = {
    **dict.fromkeys((sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR), Code.CANNOT_SAVE),
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_CORRUPT), Code.NO_DATABASE),
}
# A full disk, a read-only transaction, a missing privilege, an I/O error.
_POSTGRES_CANNOT_SAVE = ("53100", "25006", "42501", "58030")
# The classes for connections, logins, missing databases, resources and shutdowns.
_POSTGRES_AWAY = ("08", "28", "3D", "53", "57")


def cause_of(error: BaseException) -> BaseException:
    """The driver's error, without the statement that SQLAlchemy quotes."""
    return getattr(error, "orig", None) or error


def failure_of(error: BaseException) -> Code | None:
    cause = cause_of(error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)
    state = getattr(cause, "sqlstate", None) or ""
    if state in _POSTGRES_CANNOT_SAVE:
        return Code.CANNOT_SAVE
    lost = getattr(error, "connection_invalidated", False) or isinstance(cause, Unreachable | exc.TimeoutError)
    return Code.NO_DATABASE if lost or state.startswith(_POSTGRES_AWAY) else None
