"""A campaign's settings in the API."""

from datetime import datetime
from typing import Any

from pydantic import Field

from app.engine.clock import Clock
from app.engine.setup import Setup
from app.engine.views.api import CampaignFields, Values
from app.engine.views.screens import Viewer
from app.words import Language


class CampaignsInCampaign(CampaignFields):
    name: str
    ruleset: str
    language: Language
    options: dict[str, Any]
    now: datetime = Field(description="Game time.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        table, setup = viewer.table, viewer.table.the(Setup)
        return {
            "name": setup.name,
            "ruleset": table.ruleset.key,
            "language": setup.language,
            "options": setup.options.model_dump(),
            "now": table.the(Clock).now,
        }
