"""What the random player needs to run a chase."""

from app.engine.characters import Character, Investigator
from app.features.chases.chasing import Chasing
from app.features.chases.track import Chase, Obstacle, Runner
from app.features.fights.order import current_turn
from tests.features.fights.helpers import arm, species

HUNTED = (
    ["chase_move"] * 10
    + ["answer"] * 8
    + ["next_round"] * 4
    + ["attack", "ram", "place_runner", "change_way", "start_chase", "join_chase", "assist"] * 2
    + ["add_obstacle", "lay_obstacles", "remove_obstacle", "random_ground", "sudden_hazard", "block_way", "wait_turn"]
    + ["hide", "follow_trail", "fork_chase", "leave_chase", "damage", "end_turn", "roll_for_all", "split_party"]
)
_LINES = ["Crowd: Dodge, hard", "Door: STR, 5 HP\nChasm: barrier, Jump, 1D3", "Bend: minor"]
_VEHICLES = ["carriage", "horse", "rowing_boat"]


def start_a_chase(game, chance):
    """Answers the pursuers' species."""
    seventh, party = game.table.ruleset.key == "seventh", [each.id for each in game.table.all(Investigator)]
    kind = species(game, **{"move": 9} if seventh else {})
    arm(game, party[0], "revolver")
    driven = {"quarry_vehicle": "carriage", "pursuer_vehicle": "carriage"} if seventh and chance.random() < 0.6 else {}
    plain = {"rolls": {"check": 15}} if seventh else {}
    sides = {"quarries": party, "pursuers": [kind], "new_pursuer": "Dog, Move 11", "head_start": 1}
    game.keeper("start_chase", **sides, lines="\n".join(_LINES), **driven, **plain)
    return kind


def chase_needs(table, name, chance):
    """Fields that these commands are always sent with. An empty list leaves one out."""
    runners, everyone = table.all(Runner), [each.id for each in table.all(Character)]
    ids, turn = [each.who for each in runners], current_turn(table)
    who = turn.who if turn and turn.who in ids and chance.random() < 0.7 else chance.choice(ids or everyone or [None])
    idle, chases = [id for id in everyone if id not in ids], [each.id for each in table.all(Chase)]
    own, line = {"runner": [who], "skill": []}, {"line": ["Bolt: 5 HP"], "skill": [None, "STR"]}
    needs = {
        "start_chase": {"quarries": [idle[:1], idle[:2]], "pursuers": [idle[2:4]], "new_pursuer": ["Dog, Move 9"]}
        | {"lines": ["", *_LINES], "rounds": [], "quarry_vehicle": [None, *_VEHICLES]},
        "join_chase": {"chase": chases, "runner": idle, "side": ["quarry", "pursuer"], "new": ["", "", "A cat"]},
        "place_runner": own | {"location": [each.location for each in runners] + [7]},
        "fork_chase": {"runners": [ids[::2], ids[:1]]},
        "add_obstacle": {"chase": chases, "after": [0, 1, 2], "kind": ["hazard", "barrier"], "skill": ["", "Jump"]}
        | {"hit_points": [None, 4], "difficulty": ["regular", "hard"]},
        "lay_obstacles": {"chase": chases, "lines": _LINES},
        "remove_obstacle": {"obstacle": [each.id for each in table.all(Obstacle)]},
        "random_ground": {"chase": chases, "terrain": ["woods"]},
        "change_way": own | {"way": ["foot", "fly", "wheel", *_VEHICLES, *ids]},
        "ram": {"attacker": [e.who for e in runners if e.vehicle_name], "target": ids, "defence": [], "force": [True]},
        "block_way": own | line,
        "assist": own | {"ally": ids},
        **dict.fromkeys(["chase_move", "hide", "follow_trail", "wait_turn", "leave_chase", "sudden_hazard"], own),
    }.get(name, {})
    # What a runner is offered is what succeeds most often.
    runner = next((each for each in runners if each.who == who), None)
    options = Chasing.of(table).options(table, runner, keeper=True) if runner else ()
    if fitting := [each for each in options if each.act == name and not each.opens]:
        return {"bonus": [], "skill": [], "defence": []} | {
            key: [value] for key, value in chance.choice(fitting).fields
        }
    return needs
