from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections
from app.features.fights.api import FightsInCampaign, FightsOnSheet
from app.features.fights.bestiary import BringCreatures, RemoveCreature, RemoveSpecies, ShowCreature
from app.features.fights.combat import Combat
from app.features.fights.commands import EndFight, EndTurn, LeaveFight, SetStance, SetSurprise, StartFight
from app.features.fights.creatures import Creature, Species
from app.features.fights.dialogs import attack_dialog, bestiary_dialog, body_dialog, everyone_dialog, weapon_dialog
from app.features.fights.order import Fighter
from app.features.fights.pacing import Pacing
from app.features.fights.views import body_slots, creature_picks, tracker, turn_slot
from app.features.fights.weapons import Armoury, RemoveWeapon, Weapon
from app.words import _

FEATURE = Feature(
    things=[Species, Creature, Weapon, Fighter],
    commands=[
        BringCreatures,
        ShowCreature,
        RemoveCreature,
        RemoveSpecies,
        RemoveWeapon,
        StartFight,
        LeaveFight,
        EndFight,
        EndTurn,
        SetStance,
        SetSurprise,
    ],
    regions={"keeper": creature_picks, "dashboard": tracker, "sheet": body_slots, "player": turn_slot},
    sections=Sections(
        "fights/sections.html", {"things": 10, "keeper_sheet": 20, "dashboard": 10, "dock": 20, "menu": 30}
    ),
    acts=[Act("fight", _("Fight"), "F", "fights/act.html", 40, ticked="none")],
    dialogs=[
        Dialog("fights/dialogs/attack.html", attack_dialog, KEEPER_OR_PLAYER),
        Dialog("fights/dialogs/weapon.html", weapon_dialog, KEEPER_OR_PLAYER),
        Dialog("fights/dialogs/surprise.html", everyone_dialog),
        Dialog("fights/dialogs/bestiary.html", bestiary_dialog, title=_("Creatures and other characters")),
        Dialog("fights/dialogs/species.html", bestiary_dialog),
        Dialog("fights/dialogs/body.html", body_dialog),
    ],
    api=[FightsInCampaign, FightsOnSheet],
    parts=[Pacing()],
    needs_parts=[Combat, Armoury],
    needs_commands=["add_species", "add_weapon", "attack", "damage", "set_condition"],
    needs_templates=["fights/wounds.html", "fights/care.html"],
)
