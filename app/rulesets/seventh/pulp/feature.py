"""Pulp's things, commands and screens, and the parts that replace the 7th edition's while it is on."""

from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.ruleset import Variant
from app.engine.views.layout import Dialog, Sections
from app.features.creation.stages import Creation
from app.rulesets.seventh.pulp import views
from app.rulesets.seventh.pulp.archetypes import Archetypes
from app.rulesets.seventh.pulp.books import PulpBooks
from app.rulesets.seventh.pulp.breaking_away import BreakAway
from app.rulesets.seventh.pulp.brink import FaceDeath
from app.rulesets.seventh.pulp.commands import AddTalent, NameArchetype, RemoveTalent, UseTalent
from app.rulesets.seventh.pulp.creation import STAGES, CreateHero
from app.rulesets.seventh.pulp.edges import PulpEdges
from app.rulesets.seventh.pulp.fights import PulpAttack, PulpCombat
from app.rulesets.seventh.pulp.foes import MarkFoe
from app.rulesets.seventh.pulp.healing import PulpHealing
from app.rulesets.seventh.pulp.heroics import Heroics
from app.rulesets.seventh.pulp.imports import PulpImporter
from app.rulesets.seventh.pulp.luck_recovery import PulpEvenings
from app.rulesets.seventh.pulp.mind import PulpMind
from app.rulesets.seventh.pulp.pep_talks import PepTalk
from app.rulesets.seventh.pulp.rules import PulpRules
from app.rulesets.seventh.pulp.wounds import PulpWounding

FEATURE = Feature(
    things=[Heroics],
    commands=[
        CreateHero,
        PulpAttack,
        AddTalent,
        RemoveTalent,
        UseTalent,
        NameArchetype,
        MarkFoe,
        BreakAway,
        PepTalk,
        FaceDeath,
    ],
    regions={"sheet": views.hero_slot, "keeper": views.gore_slot},
    sections=Sections("pulp/sections.html", {"things": 5, "keeper_sheet": 15}),
    dialogs=[
        Dialog("pulp/dialogs/talents.html", views.talents_dialog, KEEPER_OR_PLAYER),
        Dialog("pulp/dialogs/pep_talk.html", views.pep_talk_dialog, KEEPER_OR_PLAYER),
        Dialog("pulp/dialogs/foe.html", views.foe_dialog),
    ],
)

VARIANT = Variant(
    "pulp",
    PulpRules,
    [
        Archetypes(),
        Creation(STAGES),
        PulpBooks(),
        PulpCombat(),
        PulpEdges(),
        PulpEvenings(),
        PulpHealing(),
        PulpImporter(),
        PulpMind(),
        PulpWounding(),
        views.HeroicGifts(),
        views.PrintedTalents(),
    ],
)
