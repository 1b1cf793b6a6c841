"""What the random player puts in a field of any command, by the field's name."""

from tests.support.game import USUAL, USUAL_CLASSIC

SWITCH = [False, True]
# In every text that is for the keeper alone.
SECRET, UNTIL_REVEALED = "SECRET", "TRUTH"
VALUES = {
    **dict.fromkeys(["is_mythos", "alone", "rest", "resist", "present", "shaken", "exposed", "together"], SWITCH),
    **dict.fromkeys(["secret", "force", "key_connection", "fleeing"], (False, False, False, True)),
    **dict.fromkeys(["name", "text"], ("Eels", "Fog")),
    **dict.fromkeys(["source", "notes", "opponent_name"], (f"{SECRET} eels", f"{SECRET} fog")),
    "truth": [UNTIL_REVEALED],
    **dict.fromkeys(["away", "on_paper", "earlier"], SWITCH),
    "cash": [None, "2.5", "40"],
    **dict.fromkeys(["bonus", "opponent_bonus"], (-3, 0, 1)),
    **dict.fromkeys(["minutes", "hours", "minimum"], (0, 1, 5)),
    "ask": [False, True, True, "keeper"],
    "by": [-99, -5, 3, 99],
    "loss": ["0/1", "1/1D8", "5/2D6+3", "1D10/1D100", "0/1D4-2"],
    "boxes": [0, 3, 17],
    "risks": [0, 0, 1],
    "dice": ["2D6", "1D4-9"],
    "date": ["1890-05-05T05:05"],
    "heading": ["people", "traits"],
    "title": ["A letter"],
    "draft": SWITCH,
    "reveal": SWITCH,
    "keys": [[], ["dark"]],
    "condition": ["major_wound", "unconscious", "dying", "dead"],
    "insanity": ["none", "temporary", "indefinite", "permanent"],
    "opponent_value": [0, 55],
    **dict.fromkeys(["believer", "stop_to_ask"], SWITCH),
    **dict.fromkeys(["end", "end_here"], (False, False, False, True)),
    **dict.fromkeys(["held", "known"], (True, True, True, False)),
    **dict.fromkeys(["weeks", "days"], (0, 1, 5)),
    "when": ["now", "now", "next", "next", "alongside"],
    "amount": ["3", "1D6"],
}
OWN_VALUES = {
    "seventh": {
        "skill": ["listen", "brawl", "luck", "POW", "mythos", "Dowsing", "Science (Botany)"],
        "track": ["sanity", "hit_points", "luck", "mythos", "CON", "listen"],
        "characteristics": [USUAL, USUAL | {"CON": 1, "POW": 5}],
        "forget": [[], ["Dowsing"]],
        "aim": ["skim", "skim", "study", "lookup", "spell"],
        "language_chance": [20, 90],
        "options": [
            {"hardening": True},
            {"spend_luck": False},
            {"involuntary_action": "any_loss"},
            {"pulp": True},
            {"pulp": False},
            {"era": "dark_ages"},
        ],
    },
    "metal": {
        "skill": ["athlete", "sailor", "mythos"],
        "track": ["tension", "fatigue", "weakness", "effort", "mythos"],
        "using": [[], [], ["Diver"], ["Diver", "Calm", "Limp"]],
        "aspects": [{"Diver": 0}, {"Diver": 7}],
        "options": [{"scene_effort": 0}, {"aspect_effort": 1}, {"score_steps": [1, 2, 3, 4, 5]}],
        "to": ["mystic", "mythos", "Diver", "tension"],
        "xp": [1, 4, 30],
        "event": ["1/1D8", "4", "A body, still warm"],
        "opponent_dice": [1, 4],
        "hours_per_day": [5, 6, 6, 6],
        "complexity": ["easy", "hard", "cryptic"],
    },
}
OWN_VALUES["classic"] = OWN_VALUES["seventh"] | {
    "skill": ["listen", "fist", "idea", "POW", "mythos", "Dowsing", "Art (Singing)"],
    "characteristics": [USUAL_CLASSIC, USUAL_CLASSIC | {"CON": 1, "POW": 1}],
    "options": [{"hit_locations": True}, {"hit_locations": True}, {"hit_locations": False}],
}
SHEETS = {
    "classic": {"skills": {"Dowsing": 45}},
    "seventh": {"skills": {"Dowsing": 45}},
    "metal": {
        "skills": {"athlete": 12, "mystic": 41, "mythos": 6},
        "aspects": {"Diver": 6, "Calm": 2},
        "flaws": {"Limp": 3},
    },
}
