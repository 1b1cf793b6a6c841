"""What the API answers when something is made or done."""

from pydantic import BaseModel, Field


class CampaignMade(BaseModel):
    id: str
    token: str


class CommandDone(BaseModel):
    action: str | None = Field(description="For `undo`. Null when there is nothing to undo.")
    id: str | None = Field(description="Of what it made.")
    seat: str | None
    token: str | None = Field(description="Of that seat.")
