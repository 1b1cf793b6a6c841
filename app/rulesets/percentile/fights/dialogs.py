"""What the dialog for tending a wound is given."""

from typing import get_args

from app.engine.characters import Character, Investigator
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.fights.dialogs import named, people_in_sight
from app.features.fights.order import turns
from app.features.presence.whereabouts import whereabouts
from app.rulesets.percentile.fights.combat import Care
from app.rulesets.percentile.sheets.body import Body


def tend_dialog(viewer: Viewer) -> Context:
    """Proposes the worst hurt investigator, and as healer the next one who has a turn and a chance to help."""
    keeper, people = viewer.seat.is_keeper, people_in_sight(viewer)
    party = [each for each in people if isinstance(each, Investigator)]

    def urgency(who: Character) -> tuple[bool, int]:
        # A player is not told the others' hit points.
        lost = sum((each.most or 0) - each.current for each in who.tracks() if keeper and each.key == "hit_points")
        return any(sign.needs_care for sign in who.signs(keeper=True)), lost

    worst = max(party, key=urgency, default=None)
    patient = viewer.asked.get("patient") or (worst.id if worst else None)
    healers = [each for each in people if (keeper or each.id in viewer.seat.investigators) and not each.unable()]
    chances = {each.id: {key: each.chance(key) for key in get_args(Care)} for each in healers if isinstance(each, Body)}
    group = whereabouts(viewer.perceived, patient).group
    fit = [e for e in healers if chances[e.id]["first_aid"] and whereabouts(viewer.perceived, e.id).group == group]
    others = [each.id for each in fit if isinstance(each, Investigator) and each.id != patient]
    waiting = [turn.who for turn in turns(viewer.perceived) if not turn.done and turn.who in others]
    return {
        "patients": named(people),
        "healers": named(healers),
        "sheets": {each.id: each for each in people if keeper},
        "chances": chances,
        "patient": patient,
        "healer": next(iter(waiting + others), None),
    }
