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
from app.features.imports.preview import NAMELESS, TomeRead
from app.features.imports.remarks import NO_NAME
from app.features.imports.summary import Summary, summary
from app.formats.lucid.intake import Import, Imported, ImportedEntry, Newcomer
from app.formats.lucid.traveller import Traveller
from app.refusal import Refusal
from app.store.saving import Campaign
from app.web.chance import CHANCE
from app.web.files.importing.uploads import Entry, File, Upload, open_files, receive
from app.web.files.rehearsal import refusing, rehearse, unsound_sheet
from app.web.gate.refusals import invalid
from app.web.gate.visitors import Credentials, store_of
from app.words import Phrase


@dataclass(frozen=True, slots=True)
class Verdict:
    guessed: Sequence[Phrase] = ()
    left_out: Sequence[Phrase] = ()
    # What may have been misread.
    doubts: Sequence[Phrase] = ()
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


@dataclass(frozen=True, slots=True)
class Trial:
    campaign: str
    credentials: Credentials
    upload: Upload
    report: Report


async def try_files(request: Request, campaign: str, credentials: Credentials, blank_empties: bool = False) -> Trial:
    """The upload is not even read until the sender is known to have a seat."""
    current = await store_of(request).read(campaign)
    sender = credentials(current.table)
    check_sender(Import, sender.seat)
    upload = await receive(request, blank_empties)
    files = await run_in_threadpool(open_files, upload, current.table, sender.seat.is_keeper)
    return Trial(campaign, credentials, upload, await run_in_threadpool(_tried, current, sender, files))


def landed_in(outcome: Outcome) -> Sequence[ImportedEntry]:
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
    (landed,), campaign = landed_in(outcome), replace(campaign, table=outcome.table)
    if isinstance(read, Traveller):
        added = [change.after for change in outcome.changes.values() if change.after]
        rehearse(campaign, added, [outcome.table.get(Investigator, landed.made.id)])
        return campaign, Verdict(summary=summary(outcome.table, landed.made.id))
    guessed, left_out = (*read.guessed, *landed.remarks.guessed), (*read.left_out, *landed.remarks.left_out)
    doubts = () if isinstance(read, TomeRead) else (*read.doubts, *read.disagreements)
    if newcomer.name != NAMELESS:
        guessed = tuple(each for each in guessed if each != NO_NAME)
    return campaign, Verdict(guessed, left_out, doubts, summary(outcome.table, landed.made.id))
