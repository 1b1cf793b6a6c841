"""What goes wrong elsewhere is not blamed on the database."""

import httpx
import pytest
from jinja2 import TemplateNotFound
from sqlalchemy import event, select
from starlette.requests import Request

from app.settings import Settings
from app.store.database import connect
from app.store.failures import DATABASE_ERRORS, failure_of
from app.web.rendering import render
from app.web.server import create_app
from tests.store.helpers import in_a_loop, on_postgres


def missing_template(request: Request):
    return render(request, "nowhere.html")


def missing_file():
    raise FileNotFoundError


def too_slow():
    raise TimeoutError


@pytest.mark.parametrize(
    ("route", "error"),
    [(missing_template, TemplateNotFound), (missing_file, FileNotFoundError), (too_slow, TimeoutError)],
)
def test_an_error_of_the_system_reaches_the_log_as_itself(tmp_path, route, error):
    app = create_app(Settings(data_dir=tmp_path))
    app.get("/broken")(route)
    with pytest.raises(error):
        in_a_loop(httpx.AsyncClient(transport=httpx.ASGITransport(app)).get("http://lucid.test/broken"))


@on_postgres
def test_a_connection_that_breaks_under_a_statement_is_still_the_databases_failure(new_database):
    def reset(*_statement):
        raise ConnectionResetError

    async def failure():
        engine = connect(Settings(database_url=url))
        try:
            async with engine.connect() as connection:
                event.listen(engine.sync_engine, "do_execute", reset)
                with pytest.raises(DATABASE_ERRORS) as caught:
                    await connection.execute(select(1))
                return failure_of(caught.value), connection.invalidated
        finally:
            await engine.dispose()

    url = new_database()["LUCID_DATABASE_URL"]
    assert in_a_loop(failure()) == ("no_database", True)
