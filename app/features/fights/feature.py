from app.engine.feature import Feature
from app.features.fights.bestiary import BringCreatures, RemoveCreature, RemoveSpecies, ShowCreature
from app.features.fights.combat import Combat
from app.features.fights.commands import EndFight, EndTurn, LeaveFight, SetStance, SetSurprise, StartFight
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter
from app.features.fights.weapons import RemoveWeapon, Weapon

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
    needs_parts=[Combat],
    needs_commands=["add_species", "add_weapon", "attack", "damage", "set_condition"],
)
