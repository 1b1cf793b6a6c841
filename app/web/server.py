"""The application: its routes, and what runs beside them."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from sqlalchemy import select
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse
from starlette.staticfiles import StaticFiles

from app.assets import STATIC
from app.rulesets.registry import RULESETS
from app.settings import Settings
from app.store.campaigns import Store
from app.store.database import connect
from app.store.failures import DATABASE_ERRORS
from app.store.pubsub import PubSub
from app.store.schema import migrate
from app.web.api import campaigns, preview, rules
from app.web.api import case_file as api_case_file
from app.web.api import imports as api_imports
from app.web.api.openapi import describe_commands
from app.web.chores import clear_up_after_crashes, look_after, stop_with_parent
from app.web.gate.guards import Guards
from app.web.gate.rates import Meter
from app.web.gate.refusals import RefusalBody, handle_refusals
from app.web.gate.visitors import store_of
from app.web.live import polling, socket
from app.web.live.hub import Hub
from app.web.pages import case_file, chronicle, creation, dialogs, exports, home, imports, scenarios, seat, sheets
from app.web.pauses import collect_garbage, tune_the_interpreter
from app.web.rendering import check_templates, static_prefix

# Windows takes these from its registry, where another program may have made a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_PATIENCE = 3
# Python's own six, on two cores, could all be taken by long commands while a campaign waits to be loaded.
_THREADS = 32


def create_app(settings: Settings | None = None) -> FastAPI:
    chosen = settings or Settings()
    for ruleset in RULESETS.values():
        check_templates(ruleset)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        engine, pubsub = connect(chosen), PubSub(chosen.database_url)
        await migrate(engine)
        app.state.store = store = Store(engine, pubsub)
        app.state.hub = hub = Hub(store)
        # This worker's own commits reach the hub directly, and those of the others by NOTIFY.
        store.on_saving, store.on_change = hub.prepare, hub.changed
        store.on_stale, store.on_delete = hub.read_again, hub.deleted
        chores = [
            pubsub.listen(hub.hear, hub.catch_up),
            collect_garbage(load=lambda: store.in_memory + hub.pages),
            clear_up_after_crashes(engine),
            *([] if chosen.database_url else [look_after(chosen.sqlite_file)]),
        ]
        tasks = list(map(asyncio.create_task, chores))
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await engine.dispose()

    app = FastAPI(
        title="Lucid",
        version="1",
        lifespan=lifespan,
        # Generated clients name their methods after these.
        generate_unique_id_function=lambda route: route.name,
        # The interactive docs need a CDN, and Lucid reports to nobody.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.settings = chosen
    app.state.meter = Meter()
    app.state.asking = None
    # A whole campaign takes much memory, so a worker handles one at a time.
    app.state.archiving = asyncio.Lock()
    for routes in (campaigns, api_imports, api_case_file, preview, rules):
        app.include_router(routes.router, prefix="/api/v1", responses={"4XX": {"model": RefusalBody}})
    pages = seat, dialogs, chronicle, creation, imports, exports, case_file, scenarios, sheets
    for routes in (*pages, socket, polling, home):
        app.include_router(routes.router)
    app.get("/healthz")(health)
    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    app.mount(static_prefix(), StaticFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, public_url=chosen.public_url)
    handle_refusals(app)
    describe_commands(app)
    return app


def create_worker() -> FastAPI:
    """The application, in a process of its own."""
    app = create_app()
    tune_the_interpreter()
    stop_with_parent()
    return app


async def health(request: Request) -> JSONResponse:
    """200 while the database answers, 503 when it does not."""
    state = request.app.state
    # One question at a time, and never cancelled: hanging up on a silent server waits for it too.
    if state.asking is None or state.asking.done():
        state.asking = asyncio.create_task(_answers(store_of(request)))
    answered, _silent = await asyncio.wait([state.asking], timeout=_PATIENCE)
    if not (answered and answered.pop().result()):
        return JSONResponse({"status": "no_database"}, 503)
    return JSONResponse({"status": "ok"})


async def _answers(store: Store) -> bool:
    try:
        async with store.engine.connect() as connection:
            await connection.execute(select(1))
    except DATABASE_ERRORS:
        return False
    return True
