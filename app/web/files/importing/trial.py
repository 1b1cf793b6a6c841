"""A preview is the import itself, played on a table that is then thrown away. So the two cannot disagree."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from app.engine.characters import Investigator
from app.engine.commands import Made
from app.engine.perform import Outcome, check_sender, perform
from app.engine.seats import Sender
from app.features.imports.summary import Summary, summary
from app.formats.lucid.intake import Import, Imported, ImportedEntry, Newcomer
from app.formats.lucid.traveller import Traveller
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.campaigns import Campaign
from app.store.pictures import save_picture
from app.web.chance import CHANCE
from app.web.files.importing.uploads import Entry, File, open_files, receive
from app.web.files.rehearsal import refusing, rehearse, unsound_sheet
from app.web.gate.refusals import invalid
from app.web.gate.visitors import Credentials, store_of
from app.words import Phrase, _


@dataclass(frozen=True, slots=True)
class Verdict:
    guessed: Sequence[Phrase] = ()
    left_out: Sequence[Phrase] = ()
    # What it becomes, or why it cannot come. With neither, it was skipped.
    summary: Summary | None = None
    problem: Refusal | None = None
    # Once it is saved.
    made: Made | None = None


@dataclass(frozen=True, slots=True)
class Report:
    files: Sequence[File]
    verdicts: dict[str, Verdict]
    action: str | None = None

    @property
    def coming(self) -> list[Entry]:
        return [entry for file in self.files for entry in file.entries if self.verdicts[entry.key].summary]


async def import_files(request: Request, campaign: str, credentials: Credentials, preview: bool) -> Report:
    """The upload is not even read until the sender is known to have a seat."""
    store = store_of(request)
    current = await store.read(campaign)
    sender = credentials(current.table)
    check_sender(Import, sender.seat)
    files = await run_in_threadpool(open_files, await receive(request), current.table, sender.seat.is_keeper)
    report = await run_in_threadpool(_tried, current, sender, files)
    if preview:
        return report
    if not report.coming:
        problems = [*(file.problem for file in files), *(each.problem for each in report.verdicts.values())]
        raise next(filter(None, problems), Refusal(Code.EMPTY, _("Nothing is left to import.")))
    async with store.change(campaign) as transaction:
        table, newcomers = transaction.campaign.table, tuple(entry.newcomer for entry in report.coming)
        outcome = await run_in_threadpool(perform, table, credentials(table), Import(newcomers=newcomers), CHANCE)
        await transaction.save(outcome)
        for landed in _landed(outcome):
            for id, data in landed.pictures.items():
                await save_picture(transaction.connection, campaign, id, data)
    saved = zip(report.coming, _landed(outcome), strict=True)
    verdicts = {entry.key: replace(report.verdicts[entry.key], made=landed.made) for entry, landed in saved}
    return Report(files, report.verdicts | verdicts, outcome.action.id if outcome.action else None)


def _landed(outcome: Outcome) -> Sequence[ImportedEntry]:
    assert isinstance(outcome.made, Imported)
    return outcome.made.each


def _tried(campaign: Campaign, sender: Sender, files: Sequence[File]) -> Report:
    """One at a time, so that one that is refused leaves the others standing."""
    verdicts = {}
    for entry in (entry for file in files for entry in file.entries):
        try:
            campaign, verdicts[entry.key] = (
                (campaign, Verdict()) if entry.skipped else _try(campaign, sender, entry.newcomer)
            )
        except Refusal as refusal:
            verdicts[entry.key] = Verdict(problem=refusal)
        except ValidationError as error:
            verdicts[entry.key] = Verdict(problem=invalid(error.errors()[0]))
    return Report(files, verdicts)


def _try(campaign: Campaign, sender: Sender, newcomer: Newcomer) -> tuple[Campaign, Verdict]:
    read = newcomer.read
    with refusing(unsound_sheet(read.sheet)) if isinstance(read, Traveller) else nullcontext():
        outcome = perform(campaign.table, sender, Import(newcomers=(newcomer,)), CHANCE)
    (landed,), campaign = _landed(outcome), replace(campaign, table=outcome.table)
    if isinstance(read, Traveller):
        added = [change.after for change in outcome.changes.values() if change.after]
        rehearse(campaign, added, [outcome.table.get(Investigator, landed.made.id)])
        return campaign, Verdict(summary=summary(outcome.table, landed.made.id))
    guessed, left_out = (*read.guessed, *landed.remarks.guessed), (*read.left_out, *landed.remarks.left_out)
    return campaign, Verdict(guessed, left_out, summary(outcome.table, landed.made.id))
