"""The forms that a bout of madness takes. Each table is in the order of its D10."""

from app.rulesets.percentile.sheets.sheet import Form
from app.words import _

IN_COMPANY = {
    "amnesia": Form(_("Amnesia"), _("Everything since the last safe place is gone.")),
    "disability": Form(_("Phantom affliction"), _("Blind, deaf or lame, though nothing is wrong with the body.")),
    "violence": Form(_("Violence"), _("Strikes at whatever is near, friend or foe.")),
    "paranoia": Form(_("Paranoia"), _("Nobody and nothing can be trusted.")),
    "significant_person": Form(_("A familiar face"), _("Takes someone here for a person who matters."), "people"),
    "faint": Form(_("Fainting"), _("Drops senseless to the floor.")),
    "flight": Form(_("Flight"), _("Gets away by any means, and leaves the others behind.")),
    "hysterics": Form(_("Hysterics"), _("Helpless with laughter, tears or screams.")),
    "phobia": Form(_("Phobia"), _("Sees the thing they now fear. One penalty die on every action.")),
    "mania": Form(_("Mania"), _("Gives way to a new obsession. One penalty die on every action.")),
}

ALONE = {
    "amnesia": Form(_("Amnesia"), _("Comes to somewhere strange, with no idea how.")),
    "robbed": Form(_("Robbed"), _("Comes to unhurt, with empty pockets."), "possessions"),
    "battered": Form(_("Battered"), _("Comes to black and blue. Hit points are halved.")),
    "violence": Form(_("Violence"), _("Comes to amid wreckage of their own making.")),
    "beliefs": Form(_("Zeal"), _("Has acted on a belief, far past all reason."), "beliefs"),
    "significant_person": Form(
        _("A familiar door"), _("Has gone to any length to reach a person who matters."), "people"
    ),
    "locked_up": Form(_("Locked up"), _("Comes to in a cell or a locked ward.")),
    "flight": Form(_("Flight"), _("Comes to a long way from here.")),
    "phobia": Form(_("Phobia"), _("Is found hiding from a new fear.")),
    "mania": Form(_("Mania"), _("Is found deep in a new obsession.")),
}


def forms(alone: bool) -> dict[str, Form]:
    """Alone, the keeper may narrate from either table."""
    return ALONE | {kind: form for kind, form in IN_COMPANY.items() if kind not in ALONE} if alone else IN_COMPANY
