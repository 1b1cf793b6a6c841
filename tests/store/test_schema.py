from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.engine.models.tagged import TAGS
from app.engine.things import Thing
from app.rulesets.registry import RULESETS
from app.store.models import metadata, shelves
from tests.store.helpers import on_database


def test_the_migrations_build_exactly_the_models(new_database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert on_database(new_database(), differences) == []


def test_every_kind_of_thing_has_a_table_and_every_table_a_kind():
    # Importing the registry is what defines each ruleset's things.
    assert RULESETS
    assert {kind.shelf for kind in TAGS.values() if issubclass(kind, Thing)} == set(shelves)


def test_no_two_kinds_share_a_shelf():
    """`Table.all` reads a whole shelf, without looking at what is on it."""
    kinds = {base for kind in TAGS.values() for base in kind.__mro__ if vars(base).get("shelf")}
    assert sorted(kind.shelf for kind in kinds) == sorted(shelves)
