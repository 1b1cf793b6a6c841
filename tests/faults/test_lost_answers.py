"""What is saved is answered as saved, and shown, whatever fails afterwards."""

import httpx

from app.settings import Settings
from app.store import campaigns
from app.web.server import create_app
from tests.store.helpers import in_a_loop, time_out


def test_an_undo_whose_journal_cannot_be_read_back_still_counts(tmp_path, monkeypatch):
    async def scenario():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://lucid.test")
        async with app.router.lifespan_context(app):
            made = (await client.post("/api/v1/campaigns", json={"name": "Gull Point", "ruleset": "seventh"})).json()
            path, client.headers["Authorization"] = f"/api/v1/campaigns/{made['id']}", f"Bearer {made['token']}"
            before, stale = (await client.get(path)).json(), []
            (await client.post(f"{path}/commands", json={"type": "advance_time", "days": 1})).raise_for_status()
            app.state.store.on_stale = stale.append
            with monkeypatch.context() as patch:
                patch.setattr(campaigns, "_recent", time_out)
                assert (await client.post(f"{path}/commands", json={"type": "undo"})).status_code == 200
            assert stale == [made["id"]]
            assert (await client.get(path)).json()["now"] == before["now"]

    app = create_app(Settings(data_dir=tmp_path, database_url=None))
    in_a_loop(scenario())
