"""The `lucid` command."""

import asyncio
import os
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
import uvicorn
from pydantic import ValidationError
from sqlalchemy.ext.asyncio import AsyncEngine

from app.open_files import allow_open_files
from app.refusal import NotFound
from app.settings import Settings
from app.store.backups import back_up
from app.store.campaigns import Store
from app.store.database import connect
from app.store.failures import DATABASE_ERRORS, cause_of
from app.store.folder_lock import FolderInUse, holding
from app.store.hosts import list_campaigns, new_keeper_token
from app.store.pubsub import PubSub
from app.store.schema import NewerDatabase, is_up_to_date, migrate
from app.web.addresses import Links, lan_addresses
from app.web.live.hub import MOST_PAGES

T = TypeVar("T")

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

DataDir = Annotated[Path | None, typer.Option(help="Where the SQLite file is kept.")]
Port = Annotated[int | None, typer.Option(help="8000 unless LUCID_PORT is set.")]
PublicUrl = Annotated[str | None, typer.Option(help="The address in links, behind a proxy or a tunnel.")]


@cli.callback()
def lucid() -> None:
    """Play Call of Cthulhu together."""


@cli.command()
def serve(
    port: Port = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the local network in.")] = False,
    public_url: PublicUrl = None,
    data_dir: DataDir = None,
    workers: Annotated[int | None, typer.Option(help="Server processes. More than one needs Postgres.")] = None,
) -> None:
    """Bring the database up to date, and serve."""
    settings = _settings(port=port, lan=lan or None, public_url=public_url, data_dir=data_dir, workers=workers)
    if settings.workers > 1 and not settings.database_url:
        _stop("Several workers need Postgres, through which they share live updates. Set LUCID_DATABASE_URL.")
    if settings.workers > 1 and sys.platform == "win32":
        typer.echo("On Windows, each of several workers holds only about 500 pages, so one will serve them all.")
        settings = _settings(workers=1)
    try:
        with nullcontext() if settings.database_url else holding(settings.data_dir):
            _serve(settings)
    except FolderInUse:
        _stop(f"Another Lucid is already serving the campaigns in {settings.data_dir}. Use that one, or stop it first.")


def _serve(settings: Settings) -> None:
    host = "0.0.0.0" if settings.lan else "127.0.0.1"
    _check_port(host, settings.port)
    _on_database(settings, migrate)
    allow_open_files(2 * MOST_PAGES)
    _announce(settings)
    uvicorn.run(
        "app.web.server:create_worker",
        factory=True,
        host=host,
        port=settings.port,
        workers=settings.workers,
        forwarded_allow_ips=settings.trusted_proxies,
        log_level="warning",
        # Compression doubles what an idle socket costs, and frames are small.
        ws_per_message_deflate=False,
        ws_max_size=1024,
        timeout_graceful_shutdown=3,
        # A worker that is slow to start, on a small or busy machine, is not a dead one.
        timeout_worker_healthcheck=60,
    )


@cli.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="By default, a dated file in the data folder's backups.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Copy the SQLite file. It is safe while Lucid is serving."""
    settings = _settings(data_dir=data_dir)
    if settings.database_url:
        _stop('Postgres makes its own backups: pg_dump --format=custom --file=lucid.dump "$LUCID_DATABASE_URL"')
    _check_file(settings)
    target = file or settings.data_dir / "backups"
    if file is None or file.is_dir():
        target /= f"lucid-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if target.exists():
        _stop(f"{target} is already there, and has been left as it is. Choose another name.")
    with _explaining(f"Could not copy {settings.sqlite_file} to {target}"):
        back_up(settings.sqlite_file, target)
    typer.echo(target)


@cli.command()
def campaigns(data_dir: DataDir = None) -> None:
    """List the campaigns, the last played first: id, ruleset, when, and name."""
    for each in _as_it_is(_settings(data_dir=data_dir), list_campaigns):
        # Anyone may have named it, and a terminal obeys control characters.
        name = "".join(message if message.isprintable() else " " for message in each.name)
        typer.echo(f"{each.id}  {each.ruleset:<8} {each.played_at.astimezone():%Y-%m-%d %H:%M}  {name}")


@cli.command()
def new_keeper_link(
    campaign: Annotated[str, typer.Argument(help="Its id, from `lucid campaigns`.")],
    port: Port = None,
    public_url: PublicUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Replace a keeper's lost link. The old one stops working, and so does every browser that used it."""
    settings = _settings(port=port, public_url=public_url, data_dir=data_dir)
    try:
        token = _as_it_is(settings, lambda engine: new_keeper_token(Store(engine, PubSub(None)), campaign))
    except NotFound:
        _stop(f"There is no campaign with the id {campaign}. `lucid campaigns` lists them.")
    origin = settings.public_url or f"http://127.0.0.1:{settings.port}"
    typer.echo(Links(origin, campaign, reach_phones=bool(settings.public_url)).url(token))


def _stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _settings(**flags: object) -> Settings:
    # Through the environment, which is how the settings reach each worker.
    os.environ.update({f"LUCID_{name.upper()}": str(value) for name, value in flags.items() if value is not None})
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        _stop(f"The setting {first['loc'][0]} is wrong: {first['msg'].removeprefix('Value error, ')}.")


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except PermissionError:
        _stop(f"This account may not use port {port}. Choose one above 1023, such as --port 8000.")
    except OSError:
        _stop(f"Port {port} is taken by another program. Stop that program, or add --port {port % 65535 + 1}.")


def _check_file(settings: Settings) -> None:
    if not settings.database_url and not settings.sqlite_file.is_file():
        _stop(f"There is no {settings.sqlite_file}. Give the --data-dir or LUCID_DATABASE_URL that Lucid serves with.")


@contextmanager
def _explaining(what_failed: str) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        _stop("This database was written by a newer Lucid, and has been left as it is. Upgrade Lucid to open it.")
    except (*DATABASE_ERRORS, OSError, ValueError) as error:
        _stop(f"{what_failed}: {str(cause_of(error)) or 'it did not answer'}")


def _on_database(settings: Settings, work: Callable[[AsyncEngine], Awaitable[T]]) -> T:
    async def connected() -> T:
        engine = connect(settings)
        try:
            return await work(engine)
        finally:
            await engine.dispose()

    where = "the Postgres database in LUCID_DATABASE_URL" if settings.database_url else settings.sqlite_file
    with _explaining(f"Could not open {where}"):
        return asyncio.run(connected())


def _as_it_is(settings: Settings, work: Callable[[AsyncEngine], Awaitable[T]]) -> T:
    """Neither made nor migrated, since an older Lucid may be serving it."""
    _check_file(settings)
    if not _on_database(settings, is_up_to_date):
        _stop("This database is not up to date. Start `lucid serve` on it first.")
    return _on_database(settings, work)


def _announce(settings: Settings) -> None:
    lines = [f"Lucid is at http://127.0.0.1:{settings.port}"]
    if settings.public_url:
        lines.append(f"Players join at {settings.public_url}")
    elif not settings.lan:
        lines.append("Only this computer can reach it. To let phones in, start it with --lan.")
    elif settings.container:
        lines.append("For phones, open it at the host's network address, or set LUCID_PUBLIC_URL.")
    elif addresses := lan_addresses():
        lines.append(f"Phones on this network reach it at http://{addresses[0]}:{settings.port}")
        lines.append("If the firewall asks, let Python accept connections on private networks.")
    else:
        lines.append("This computer is on no network, so phones cannot reach it yet.")
    lines.append(f"Campaigns are kept in {'Postgres' if settings.database_url else settings.sqlite_file}")
    typer.echo("\n".join([*lines, "Stop with Ctrl+C."]))
