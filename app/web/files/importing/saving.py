"""Saving what a trial let through: as one action, and once however often it is sent."""

from collections.abc import Callable
from dataclasses import replace

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from app.engine.perform import perform
from app.formats.lucid.intake import Import
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.pictures import save_picture
from app.web.chance import CHANCE
from app.web.commanding import receipt_for
from app.web.files.importing.trial import Report, Trial, landed_in
from app.web.gate.visitors import store_of
from app.words import _


async def save_files(request: Request, trial: Trial, answer: Callable[[Report], str]) -> str:
    """The answer is kept, and given again to the same request."""
    report = trial.report
    async with store_of(request).change(trial.campaign) as transaction:
        table = transaction.campaign.table
        sender = trial.credentials(table)
        receipt = receipt_for(request, trial.campaign, sender.seat.id, trial.upload.contents)
        if receipt and (earlier := await receipt.earlier_answer(transaction.connection)):
            return earlier["body"] or ""
        if not report.coming:
            raise _why_nothing(report)

        command = Import(newcomers=tuple(entry.newcomer for entry in report.coming))
        outcome = await run_in_threadpool(perform, table, sender, command, CHANCE)
        saved = zip(report.coming, landed_in(outcome), strict=True)
        verdicts = {entry.key: replace(report.verdicts[entry.key], made=landed.made) for entry, landed in saved}
        body = answer(Report(report.files, report.verdicts | verdicts, outcome.action.id if outcome.action else None))
        if receipt:
            receipt.write(transaction.writes, {"body": body})
        await transaction.save(outcome)
        for landed in landed_in(outcome):
            for id, data in landed.pictures.items():
                await save_picture(transaction.connection, trial.campaign, id, data)
    return body


def _why_nothing(report: Report) -> Refusal:
    problems = [*(file.problem for file in report.files), *(each.problem for each in report.verdicts.values())]
    return next(filter(None, problems), Refusal(Code.EMPTY, _("Nothing is left to import.")))
