"""Beginning a campaign, commanding it and deleting it, whether asked by a form or in JSON."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple, Self

from pydantic import ValidationError
from starlette.requests import Request

from app.engine.actions import Action
from app.engine.commands import Command, Made
from app.engine.models.fields import Name
from app.engine.models.tagged import Frozen
from app.engine.perform import Outcome, perform, read_command
from app.engine.seats import Sender, digest
from app.engine.setup import Setup
from app.features.campaigns.campaigns import GivenOptions, begin
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.registry import RULESETS
from app.store.history import load_history
from app.store.receipts import CommandAnswer, Receipt
from app.store.saving import Campaign
from app.store.writes import Writes
from app.web.chance import CHANCE
from app.web.gate.rates import TooMany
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
    request: Request, id: str, credentials: Credentials, fields: Mapping[str, object]
) -> CommandAnswer:
    """Run the rules and save what changed. Most commands need no lock, which on SQLite is every campaign's."""
    try:
        answer = await _send_unlocked(request, id, credentials, fields)
    except TooMany:
        raise
    except (Refusal, ValidationError):
        # The copy at hand may be stale, or the command a repeat, so a refusal counts only under the lock.
        answer = None
    return answer or await _send_locked(request, id, credentials, fields)


async def _send_unlocked(
    request: Request, id: str, credentials: Credentials, fields: Mapping[str, object]
) -> CommandAnswer | None:
    store, writes = store_of(request), Writes()
    async with store.turn(id):
        known = await store.at_hand(id)
        sent = _Sent.read(request, known, credentials, fields)
        if sent.command.needs_history:
            return None
        # A short repeat is caught as it is saved. A long one would have written its journal by then.
        if sent.command.may_be_long and sent.receipt and await sent.receipt.is_stored(store.engine):
            return None
        outcome = await sent.perform(known)
        if outcome.redone or not outcome.changes_anything:
            return None
        answer = sent.answer(outcome, writes)
        return answer if await store.save_unlocked(known, outcome, writes) else None


async def _send_locked(
    request: Request, id: str, credentials: Credentials, fields: Mapping[str, object]
) -> CommandAnswer:
    async with store_of(request).change(id) as transaction:
        sent = _Sent.read(request, transaction.campaign, credentials, fields)
        if sent.receipt and (earlier := await sent.receipt.earlier_answer(transaction.connection)):
            return earlier
        history = await load_history(transaction.connection, id) if sent.command.needs_history else ()
        outcome = await sent.perform(transaction.campaign, history)
        answer = sent.answer(outcome, transaction.writes)
        if sent.receipt or outcome.changes_anything:
            await transaction.save(outcome)
        return answer


class _Sent(NamedTuple):
    """A command, who sent it, and the receipt that they asked for."""

    sender: Sender
    command: Command
    receipt: Receipt | None

    @classmethod
    def read(cls, request: Request, campaign: Campaign, credentials: Credentials, fields: Mapping[str, object]) -> Self:
        sender = credentials(campaign.table)
        command = read_command(campaign.table, sender.seat, fields)
        return cls(sender, command, receipt_for(request, campaign.id, sender.seat.id, fields))

    async def perform(self, campaign: Campaign, history: Sequence[Action] = ()) -> Outcome:
        work = partial(perform, campaign.table, self.sender, self.command, CHANCE, history)
        return await asyncio.to_thread(work) if self.command.may_be_long else work()

    def answer(self, outcome: Outcome, writes: Writes) -> CommandAnswer:
        """The receipt is added to `writes`."""
        answer: CommandAnswer = {"action": outcome.action.id if outcome.action else None, **asdict(outcome.made)}
        if self.receipt:
            # The keeper's token is stored nowhere, receipts included.
            own_token = self.sender.seat.is_keeper and outcome.made.seat == self.sender.seat.id
            self.receipt.write(writes, answer | {"token": None} if own_token else answer)
        return answer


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
