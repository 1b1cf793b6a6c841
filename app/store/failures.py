"""Telling a database in trouble from a mistake of Lucid's own."""

import sqlite3
from typing import Literal

import asyncpg
from sqlalchemy import exc


class Unreachable(Exception):
    """The network failed on the way to Postgres. The driver's bare OSError could as well be a missing template."""


# The driver's own errors come through unwrapped while it connects.
DATABASE_ERRORS = (exc.SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, sqlite3.Error, Unreachable)

Failure = Literal["cannot_save", "no_database"]

_SQLITE: dict[int, Failure] = {
    **dict.fromkeys((sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR), "cannot_save"),
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_CORRUPT), "no_database"),
}
# A full disk, a read-only transaction, a missing privilege, an I/O error.
_POSTGRES_CANNOT_SAVE = ("53100", "25006", "42501", "58030")
# The classes for connections, logins, missing databases, resources and shutdowns.
_POSTGRES_AWAY = ("08", "28", "3D", "53", "57")


def cause_of(error: BaseException) -> BaseException:
    """The driver's error, without the statement that SQLAlchemy quotes."""
    return getattr(error, "orig", None) or error


def failure_of(error: BaseException) -> Failure | None:
    cause = cause_of(error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)
    state = getattr(cause, "sqlstate", None) or ""
    if state in _POSTGRES_CANNOT_SAVE:
        return "cannot_save"
    lost = getattr(error, "connection_invalidated", False) or isinstance(cause, Unreachable | exc.TimeoutError)
    return "no_database" if lost or state.startswith(_POSTGRES_AWAY) else None
