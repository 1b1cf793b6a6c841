"""Importing a scenario. A preview is the import itself, played on a table that is then thrown away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request

from app.engine.perform import Outcome, perform
from app.engine.seats import Sender
from app.features.scenarios.bringing import BringScenario, Brought
from app.features.scenarios.parcel import Parcel
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.pictures import save_picture
from app.store.saving import Campaign
from app.web.chance import CHANCE
from app.web.commanding import receipt_for
from app.web.files.images import as_stored, measured
from app.web.files.rehearsal import rehearse
from app.web.files.scenarios.reading import Reading, Sent, read_scenario, sent_in
from app.web.files.scenarios.unpacking import MOST_FILES, unpack
from app.web.gate.visitors import Credentials, keeper_only, store_of
from app.words import Phrase, _


@dataclass(frozen=True, slots=True)
class Report:
    reading: Reading
    brought: Brought
    # Once it is saved, if it changed anything.
    action: str | None = None

    @property
    def warnings(self) -> list[Phrase]:
        files = self.reading.unpacked.warnings.items()
        return [
            *(_("{name}: {text}", name=path, text=each) for path, own in files for each in own),
            *self.brought.warnings,
        ]


async def scenario_form(request: Request) -> FormData:
    """Starlette's own limits are set well past ours, whose refusals say more."""
    return await request.form(max_files=4 * MOST_FILES, max_fields=4 * MOST_FILES)


async def import_scenario(
    request: Request, id: str, credentials: Credentials, preview: bool, answer: Callable[[Report], str]
) -> str:
    """The upload is not even read until the sender is known to be the keeper."""
    campaign = await store_of(request).read(id)
    keeper_only((sender := credentials(campaign.table)).seat)
    form = await scenario_form(request)
    try:
        sent = await sent_in(form)
    finally:
        await form.close()
    reading = await run_in_threadpool(_read, campaign, sent, preview)
    if preview:
        outcome = await run_in_threadpool(_bring, campaign, sender, reading.parcel)
        return answer(Report(reading, _brought(outcome)))
    if not reading.parcel.drafts:
        raise next(iter(reading.unpacked.problems.values()), Refusal(Code.EMPTY, _("Nothing is left to import.")))
    return await save_parcel(request, id, credentials, reading, sent.contents, answer)


async def save_parcel(
    request: Request,
    id: str,
    credentials: Credentials,
    reading: Reading,
    contents: Mapping[str, object],
    answer: Callable[[Report], str],
) -> str:
    """As one action. The answer is kept, and given again to the same request."""
    async with store_of(request).change(id) as transaction:
        sender = credentials(transaction.campaign.table)
        receipt = receipt_for(request, id, sender.seat.id, contents)
        if receipt and (earlier := await receipt.earlier_answer(transaction.connection)):
            return earlier["body"] or ""
        outcome = await run_in_threadpool(_bring, transaction.campaign, sender, reading.parcel)
        body = answer(Report(reading, _brought(outcome), outcome.action.id if outcome.action else None))
        if receipt:
            receipt.write(transaction.writes, {"body": body})
        if receipt or outcome.changes_anything:
            await transaction.save(outcome)
        for picture, data in _brought(outcome).pictures.items():
            await save_picture(transaction.connection, id, picture, data)
    return body


def _read(campaign: Campaign, sent: Sent, preview: bool) -> Reading:
    return read_scenario(campaign.table, unpack(sent.files), sent.corrections, measured if preview else as_stored)


def _bring(campaign: Campaign, sender: Sender, parcel: Parcel) -> Outcome:
    outcome = perform(campaign.table, sender, BringScenario(parcel=parcel), CHANCE)
    if parcel.library:
        added = [change.after for change in outcome.changes.values() if change.after]
        rehearse(replace(campaign, table=outcome.table), added, ())
    return outcome


def _brought(outcome: Outcome) -> Brought:
    assert isinstance(outcome.made, Brought)
    return outcome.made
