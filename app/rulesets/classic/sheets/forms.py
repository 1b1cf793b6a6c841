"""The forms that a temporary insanity takes. Each table is in the order of its D10."""

from app.rulesets.percentile.sheets.sheet import Form
from app.words import _

SHORT = {
    "faint": Form(_("Fainting or screaming"), _("Drops senseless, or screams and cannot stop.")),
    "flight": Form(_("Flight"), _("Gets away by any means, and leaves the others behind.")),
    "hysterics": Form(_("Hysterics"), _("Helpless with laughter or tears.")),
    "babbling": Form(_("Babbling"), _("Words pour out, and none of them connect.")),
    "phobia": Form(_("Phobia"), _("Rooted to the spot by a new fear.")),
    "violence": Form(_("Violence"), _("Must destroy someone, if need be themselves.")),
    "hallucinations": Form(_("Hallucinations"), _("Sees and hears what is not there.")),
    "mimicry": Form(_("Mimicry"), _("Repeats whatever the others say and do.")),
    "craving": Form(_("Craving"), _("Hungers for something that is not food.")),
    "stupor": Form(_("Stupor"), _("Awake, but nobody is home.")),
}

LONG = {
    "amnesia": Form(_("Amnesia"), _("Names and faces are gone, and only habits remain.")),
    "phobia": Form(_("Phobia"), _("Finds the thing they now fear wherever they go.")),
    "hallucinations": Form(_("Hallucinations"), _("Sees and hears what is not there.")),
    "mania": Form(_("Obsession"), _("One idea crowds out every other.")),
    "clinging": Form(_("Clinging"), _("Will not be parted from one thing, or one person."), "possessions"),
    "tremors": Form(_("Tremors"), _("Cannot keep still, or cannot speak.")),
    "disability": Form(_("Phantom affliction"), _("Blind, deaf or lame, though nothing is wrong with the body.")),
    "psychosis": Form(_("Psychosis"), _("Lives for a while in a world of their own.")),
    "paranoia": Form(_("Paranoia"), _("Nobody and nothing can be trusted.")),
    "rituals": Form(_("Rituals"), _("Washes, counts and checks, and then begins again.")),
}
