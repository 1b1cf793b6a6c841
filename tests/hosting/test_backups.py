import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from app.store import schema
from app.store.schema import configuration
from tests.hosting.helpers import complaint, output
from tests.store.helpers import every_row, on_database, on_postgres, through
from tests.support.api import Keeper
from tools.postgres import find_postgres
from tools.server import Server, free_port


def restored(copy, folder):
    folder.mkdir()
    shutil.copy(copy, folder / "lucid.sqlite3")
    return {"LUCID_DATA_DIR": str(folder)}


def test_a_backup_taken_during_play_is_restored(tmp_path):
    database = {"LUCID_DATA_DIR": str(tmp_path / "data")}
    with Server(database) as server, ThreadPoolExecutor() as pool:
        resting, playing = Keeper(server), Keeper(server)
        resting.player()
        copying = pool.submit(output, database, "backup")
        while not copying.done():
            playing.do("next_round")
        copy, before = Path(copying.result()), resting.view()
        resting.player("Basil")

    assert list(copy.parent.iterdir()) == [copy]
    assert "already there" in complaint(database, "backup", copy)
    with Server(restored(copy, tmp_path / "restored")) as server:
        assert through(server, resting).view() == before
        assert through(server, playing).view()["journal"][-1]["kind"] == "round_ended"


@on_postgres
def test_a_postgres_dump_is_restored(new_database, tmp_path):
    old, new, dump = new_database(), new_database(), f"{tmp_path}/lucid.dump"
    with Server(old) as server:
        keeper = Keeper(server)
        keeper.player()
        pg_dump = [find_postgres() / "pg_dump", "--format=custom", f"--file={dump}", old["LUCID_DATABASE_URL"]]
        subprocess.run(pg_dump, check=True)
        before = keeper.view()

    pg_restore = [find_postgres() / "pg_restore", "--no-owner", "--single-transaction", dump]
    subprocess.run([*pg_restore, f"--dbname={new['LUCID_DATABASE_URL']}"], check=True)
    assert every_row(new) == every_row(old)
    with Server(new) as server:
        assert through(server, keeper).view() == before


LATER_MIGRATION = """
from alembic import op

revision, down_revision = "later", "{latest}"


def upgrade():
    op.execute("CREATE TABLE omens (id TEXT)")
"""


def test_the_file_is_copied_before_a_migration_and_that_copy_is_restored(tmp_path, monkeypatch):
    def dump(file):
        with closing(sqlite3.connect(file)) as connection:
            return list(connection.iterdump())

    file, database = tmp_path / "lucid.sqlite3", {"LUCID_DATA_DIR": str(tmp_path)}
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        command.upgrade(configuration(connection), "head")
        latest = MigrationContext.configure(connection).get_current_revision()
        connection.exec_driver_sql("INSERT INTO campaigns VALUES ('0123456789abcdef', 'seventh', 1, '1925-10-16')")
    engine.dispose()
    before = dump(file)
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "later.py").write_text(LATER_MIGRATION.format(latest=latest))
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)

    # Each of these migrates first, as a server does.
    rows = every_row(database)
    assert every_row(database) == rows
    (copy,) = (tmp_path / "backups").iterdir()
    assert dump(copy) == before != dump(file)
    assert every_row(restored(copy, tmp_path / "restored")) == rows


def test_a_newer_database_is_refused_untouched(new_database):
    def stamp(connection):
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        connection.commit()

    def contents():
        if url := database.get("LUCID_DATABASE_URL"):
            dump = subprocess.check_output([find_postgres() / "pg_dump", url])
            # Its own commands hold a random key.
            return [line for line in dump.splitlines() if not line.startswith(b"\\")]
        return {file.name: file.read_bytes() for file in Path(database["LUCID_DATA_DIR"]).glob("*.sqlite3*")}

    database = new_database()
    on_database(database, stamp)
    before = contents()
    assert "newer Lucid" in complaint(database, "serve", "--port", free_port())
    assert contents() == before


@pytest.mark.parametrize("name", ["backup", "campaigns"])
def test_a_mistyped_folder_is_named_and_not_made(name, tmp_path):
    assert str(tmp_path / "typo") in complaint({}, name, "--data-dir", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []
