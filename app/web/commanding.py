"""Beginning a campaign, commanding it and deleting it, whether asked by a form or in JSON."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from starlette.requests import Request

from app.engine.commands import Made
from app.engine.models.fields import Name
from app.engine.models.tagged import Frozen
from app.engine.perform import Outcome, perform, read_command
from app.engine.seats import digest
from app.engine.setup import Setup
from app.features.campaigns.campaigns import GivenOptions, begin
from app.refusal import Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.registry import RULESETS
from app.store.campaigns import Campaign, Store
from app.store.history import load_history
from app.store.receipts import CommandAnswer, Receipt
from app.web.chance import CHANCE
from app.web.gate.visitors import Credentials, keeper_only, store_of
from app.words import ENGLISH, Language, _, fold

LONGEST_KEY = 255


class NewCampaign(Frozen):
    name: Name
    ruleset: Name
    language: Language = ENGLISH
    options: GivenOptions = {}


async def begin_campaign(
    request: Request, wanted: NewCampaign, browser: str | None = None, demo: bool = False
) -> tuple[Campaign, Made]:
    if (ruleset := RULESETS.get(wanted.ruleset)) is None:
        raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(RULESETS)), field="ruleset")
    setup = Setup(name=wanted.name, language=wanted.language, options=ruleset.options.model_validate(wanted.options))
    outcome = begin(ruleset, setup, CHANCE, browser, demo)
    return await store_of(request).create(outcome), outcome.made


async def send_command(
    request: Request, campaign: str, credentials: Credentials, fields: Mapping[str, object]
) -> CommandAnswer:
    """Lock the campaign, run the rules, save what changed, commit."""
    store, ahead = store_of(request), None
    if (known := store.at_hand(campaign)) is None or _may_be_long(known, credentials, fields):
        ahead = await _work_ahead(store, campaign, credentials, fields)
    async with store.change(campaign) as transaction:
        table, connection = transaction.campaign.table, transaction.connection
        sender = credentials(table)
        command = read_command(table, sender.seat, fields)
        receipt = receipt_for(request, campaign, sender.seat.id, fields)
        if receipt and (earlier := await receipt.earlier_answer(connection)):
            return earlier

        history = await load_history(connection, campaign) if command.needs_history else ()
        if ahead and ahead.version == transaction.campaign.version:
            outcome = ahead.outcome
        elif command.may_be_long:
            outcome = await asyncio.to_thread(perform, table, sender, command, CHANCE, history)
        else:
            outcome = perform(table, sender, command, CHANCE, history)
        answer: CommandAnswer = {"action": outcome.action.id if outcome.action else None, **asdict(outcome.made)}
        if receipt:
            # The keeper's token is stored nowhere, receipts included.
            own_token = sender.seat.is_keeper and outcome.made.seat == sender.seat.id
            receipt.write(transaction.writes, answer | {"token": None} if own_token else answer)
        if receipt or outcome.changes_anything:
            await transaction.save(outcome)
        return answer


class _Ahead(NamedTuple):
    version: int
    outcome: Outcome


def _may_be_long(campaign: Campaign, credentials: Credentials, fields: Mapping[str, object]) -> bool:
    """Whatever is wrong with it is said later, from the campaign as it then stands."""
    with suppress(NotFound, Forbidden):
        return read_command(campaign.table, credentials(campaign.table).seat, fields).may_be_long
    return False


async def _work_ahead(store: Store, id: str, credentials: Credentials, fields: Mapping[str, object]) -> _Ahead | None:
    """Off the event loop, and before the lock, which on SQLite is every campaign's."""
    campaign = await store.read(id)
    if not _may_be_long(campaign, credentials, fields):
        return None
    sender = credentials(campaign.table)
    command = read_command(campaign.table, sender.seat, fields)
    # It may be a repeat, which is answered from its receipt and not refused.
    with suppress(Refusal):
        return _Ahead(campaign.version, await asyncio.to_thread(perform, campaign.table, sender, command, CHANCE))
    return None


def receipt_for(request: Request, campaign: str, seat: str, fields: Mapping[str, object]) -> Receipt | None:
    if not (key := request.headers.get("idempotency-key")):
        return None
    if len(key) > LONGEST_KEY:
        reason = _("This can be {most} characters long at most.", most=LONGEST_KEY)
        raise Refusal(Code.INVALID, reason, field="Idempotency-Key")
    return Receipt(campaign, seat, digest(key), digest(json.dumps(fields, sort_keys=True)))


async def delete_campaign(request: Request, id: str, credentials: Credentials, typed_name: str | None = None) -> None:
    """A person types its name, to show that they mean it. A program need not."""
    table = (await store_of(request).read(id)).table
    keeper_only(credentials(table).seat)
    name = table.the(Setup).name
    if typed_name is not None and fold(typed_name) != fold(name):
        raise Refusal(Code.INVALID, _("To delete this campaign, type “{name}”.", name=name), field="confirmation")
    await store_of(request).delete(id)
