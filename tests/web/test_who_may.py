"""Every route and every command, as each kind of visitor. One that is not written here fails the test."""

from io import BytesIO

import pytest
from fastapi.routing import iter_route_contexts
from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.rulesets.registry import RULESETS
from app.settings import Settings
from app.web.server import create_app
from tests.support.api import Keeper, Seat
from tests.web.visits import cookie_of, seat_id

API, PAGE = "/api/v1/campaigns/{id}", "/play/{campaign}/{seat}"

KEEPER = {"keeper"}
OWNER = {"keeper", "player"}
PLAYERS = {*OWNER, "other player"}
JOINERS = {*PLAYERS, "invitation"}
SEATS = {*JOINERS, "screen"}
ANYBODY = {*SEATS, "outsider"}

# Who gets past the guard. Whatever a route names is the player's own: their investigator, their handout's picture.
ROUTES = {
    **dict.fromkeys(
        ["GET /", "GET /healthz", "GET /openapi.json", "POST /preferences", "GET /open/{campaign}"], ANYBODY
    ),
    **dict.fromkeys(["POST /campaigns", "POST /demo", "POST /campaigns/import", "POST /creation-key"], ANYBODY),
    **dict.fromkeys(
        ["POST /api/v1/campaigns", "POST /api/v1/campaigns/import", "POST /api/v1/imports/preview"], ANYBODY
    ),
    **{f"POST /api/v1/rules/{key}/{name}": ANYBODY for key, rules in RULESETS.items() for name in rules.calculations},
    "POST /api/v1/rules/loss": ANYBODY,
    "POST /open/{campaign}": SEATS,
    **dict.fromkeys([f"GET {API}", f"POST {API}/commands", f"GET {PAGE}/", f"POST {PAGE}/commands"], SEATS),
    **dict.fromkeys([f"WS {PAGE}/live", f"POST {PAGE}/odds", f"GET {PAGE}/knock", f"GET {PAGE}/changes"], SEATS),
    **dict.fromkeys([f"POST {API}/imports", f"POST {API}/portraits"], JOINERS),
    **dict.fromkeys([f"GET {PAGE}/imports", f"POST {PAGE}/imports", f"POST {PAGE}/portraits"], JOINERS),
    f"POST {PAGE}/creation": JOINERS,
    **dict.fromkeys([f"GET {API}/chronicle", f"GET {PAGE}/journal", f"GET {PAGE}/chronicle.md"], PLAYERS),
    **dict.fromkeys([f"GET {PAGE}/chronicle", f"GET {PAGE}/chronicle/more"], PLAYERS),
    **dict.fromkeys(
        [f"GET {API}/investigators/{{investigator}}/export", f"GET {PAGE}/investigators/{{id}}/export"], OWNER
    ),
    **dict.fromkeys([f"GET {API}/pictures/{{picture}}", f"GET {PAGE}/pictures/{{id}}"], OWNER),
    **dict.fromkeys([f"GET {PAGE}/print", f"GET {PAGE}/dialogs/{{name}}"], OWNER),
    **dict.fromkeys([f"POST {API}/pictures", f"GET {API}/export", f"POST {API}/duplicate"], KEEPER),
    **dict.fromkeys([f"POST {PAGE}/pictures", f"GET {PAGE}/export", f"POST {PAGE}/duplicate"], KEEPER),
    f"GET {API}/search": SEATS,
    **dict.fromkeys([f"GET {API}/pages", f"GET {API}/pages/{{page}}", f"GET {PAGE}/scenario"], KEEPER),
    **dict.fromkeys([f"{method} {at}/case-file" for method in ("GET", "POST") for at in (API, PAGE)], KEEPER),
    **dict.fromkeys([f"GET {PAGE}/case/search", f"POST {PAGE}/case/preview", f"GET {PAGE}/case/{{name}}"], KEEPER),
    **dict.fromkeys([f"GET {PAGE}/copying", f"POST {PAGE}/copying", f"GET {PAGE}/lists"], KEEPER),
    # Last, since the keeper succeeds.
    **dict.fromkeys([f"POST {PAGE}/delete", f"DELETE {API}"], KEEPER),
}

KEEPERS_COMMANDS = """
add_affliction add_species add_spell add_tome adjust advance_time answer_knock award_sanity award_xp bring_creatures
corrupt_backstory damage development_phase drop_step edit_campaign end_bout end_evening end_fight expose fall fire_cue
grant_spell group_luck hand_tome join_group lay_to_rest leave_fight lend_investigator lift_delusion move_scene
next_round open_screen opposed_check plant_delusion play_scene poison redo
reissue_link remove_affliction remove_creature
remove_cue remove_handout remove_investigator remove_reminder remove_scene remove_species remove_spell remove_tome
resistance_roll resolve_study restore_effort resume_downtime revoke_link roll_for_all sanity_check seat_investigator
self_help set_away set_belief set_condition set_convalescence set_date set_events set_insanity set_on_paper set_reminder
set_shaken set_struck_afflictions set_surprise set_treatment show_creature show_handout split_party spring_delusion
start_bout start_downtime start_evening start_fight stock_library suffocate take_handout tension_check undo wear_armour
whisper write_cue write_handout write_scene
bring_from_page meet oppose_person pin_page read_aloud remove_folder remove_page reveal_clue roll_for_person
stage_person take_find use_button visit_place write_page put_on_screen replay_delusion show_own_version
change_face stir_phones reveal_area place_marker remove_map write_list add_to_lists write_skill mark_foe face_death
start_chase join_chase place_runner fork_chase end_chase add_obstacle lay_obstacles remove_obstacle random_ground
follow_trail block_way
"""
# Those that act on nobody else's things, and so take no fields here.
OPEN_COMMANDS = {
    **dict.fromkeys(["add_investigator", "create_investigator", "random_investigator"], JOINERS),
    **dict.fromkeys(["write_notes", "dismiss_notice"], PLAYERS),
    **dict.fromkeys(["mark_seen", "jot"], PLAYERS - KEEPER),
    "pick_investigator": JOINERS - KEEPER,
    "ask_to_rejoin": {"invitation"},
}


class Cast:
    """A campaign in which the player owns one of everything."""

    def __init__(self, server, ruleset="seventh"):
        self.keeper = keeper = Keeper(server, ruleset)
        player, other = keeper.player("Ada"), keeper.player("Basil")
        self.visitors = {
            "keeper": keeper,
            "player": player,
            "other player": other,
            "invitation": keeper.invitation(),
            "screen": Seat(server, keeper.campaign, keeper.do("open_screen")["token"]),
            # The keeper of another table.
            "outsider": Seat(server, keeper.campaign, Keeper(server).token),
        }
        self.ada, self.basil, image = player.investigator, other.investigator, BytesIO()
        Image.new("RGB", (8, 8)).save(image, "PNG")
        self.picture = keeper.api.post(f"{keeper.path}/pictures", content=image.getvalue()).json()["id"]
        handout = self.made("write_handout", title="A map", style="picture", picture=self.picture)
        keeper.do("show_handout", investigator=self.ada, handout=handout)
        self.page = self.made("write_page", title="Wet boots", kind="clue")
        keeper.do("reveal_clue", investigator=self.ada, clue=self.page)

    def made(self, type, **fields):
        return self.keeper.do(type, **fields)["id"]

    def own_commands(self):
        """Each with fields that aim it at the player's investigator."""
        keeper, ada, who = self.keeper, self.ada, {"investigator": self.ada}
        keeper.do("stock_library")
        tome, spell = (keeper.view()[shelf][0]["id"] for shelf in ("tomes", "spells"))
        keeper.do("grant_spell", **who, spell=spell)
        study = {"study": self.made("start_study", **who, tome=tome, force=True)}
        weapon = {"weapon": self.made("add_weapon", **who, model="revolver")}
        keeper.do("start_fight")
        keeper.do("reality_check", **who, ask=True)
        return {
            "answer": {"step": keeper.view()["waiting"][0]["id"]},
            **dict.fromkeys(["buy_effort", "edit_purse", "edit_sheet", "reality_check"], who),
            **dict.fromkeys(["add_belonging", "add_weapon"], who | {"name": "A brick"}),
            **dict.fromkeys(["message_keeper", "write_clue"], who | {"text": "Eels."}),
            **dict.fromkeys(["pause_study", "resume_study", "drop_study"], study),
            **dict.fromkeys(["reload", "recover_weapon", "remove_weapon"], weapon),
            **{name: {"attacker": ada, "target": self.basil} for name in ("attack", "break_away", "ram")},
            **{name: {"runner": ada} for name in ("chase_move", "wait_turn", "assist", "hide", "leave_chase")},
            "sudden_hazard": {"runner": ada},
            "change_way": {"runner": ada, "way": "foot"},
            **dict.fromkeys(["add_talent", "name_archetype"], who | {"name": "Bold"}),
            **dict.fromkeys(["remove_talent", "use_talent"], who | {"talent": "Bold"}),
            "pep_talk": who | {"patient": self.basil},
            "end_turn": {"fighter": ada},
            "set_stance": {"fighter": ada, "stance": weapon["weapon"]},
            "tend": who | {"patient": self.basil},
            "cast_spell": who | {"spell": spell},
            "start_study": who | {"tome": tome},
            "skill_check": who | {"skill": "listen"},
            "pool_check": who | {"skill": "athlete"},
            "roll_dice": who | {"dice": "1D6"},
            "pass_note": who | {"to": self.basil, "text": "Eels."},
            "give": who | {"to": self.basil, "cash": 1},
            "share_handout": who | {"handout_copy": keeper.sheet(ada)["handouts"][0]["id"]},
            "share_find": who | {"find": keeper.sheet(ada)["finds"][0]["id"]},
            "remove_clue": {"clue": self.made("write_clue", **who, text="Fog.")},
            "write_backstory": who | {"heading": "people", "text": "Jo."},
            "remove_backstory": {"entry": self.made("write_backstory", **who, heading="people", text="Al.")},
            "remove_belonging": {"belonging": self.made("add_belonging", **who, name="A key")},
        }


def every_route(tmp_path):
    routes = iter_route_contexts(create_app(Settings(data_dir=tmp_path)).routes)
    return {
        f"{method} {route.path}"
        for route in routes
        for method in (route.methods or {"WS"}) - {"HEAD"}
        if not route.path.startswith("/static/")
    }


def gets_in(server, cast, role, route):
    (method, path), visitor = route.split(), cast.visitors[role]
    # With no seat here, an outsider tries the keeper's address from a browser that holds a seat elsewhere.
    browser = Keeper(server).browser() if role == "outsider" else visitor.browser()
    seat, ada = seat_id(cast.keeper if role == "outsider" else visitor), cast.ada
    id = visitor.campaign if path.startswith(API) else cast.picture if "pictures" in path else ada
    names = {"campaign": visitor.campaign, "seat": seat, "investigator": ada, "picture": cast.picture}
    name = "contents" if "/case/" in path else "edit_sheet"
    address = f"{server.url}{path.format(**names, id=id, page=cast.page, name=name)}?investigator={ada}"
    if path.endswith("/changes"):
        address = address.replace(ada, visitor.investigator or "")
    if method == "WS":
        with connect(
            address.replace("http", "ws", 1).replace(ada, visitor.investigator or ""),
            additional_headers={"Cookie": cookie_of(browser)},
            proxy=None,
        ) as socket:
            try:
                socket.send("?")
                return socket.recv(timeout=30) is not None
            except ConnectionClosed:
                return False
    if path.startswith("/api/"):
        body = {"files": {"files": ("a.txt", b"?")}} if path.endswith("/imports") else {"json": {}}
        response = visitor.api.request(method, address, **body if method == "POST" else {})
    else:
        response = browser.request(method, address, data={"token": visitor.token} if path.startswith("/open") else {})
    assert response.status_code < 500, route
    return response.status_code not in (401, 403, 404)


def test_every_route_lets_in_only_whom_it_should(any_server, tmp_path):
    assert every_route(tmp_path) == set(ROUTES)
    cast = Cast(any_server)
    roles = sorted(ANYBODY, key=KEEPER.__contains__)
    admitted = {route: {role for role in roles if gets_in(any_server, cast, role, route)} for route in ROUTES}
    wrong = [f"{route}: {role}" for route in ROUTES for role in sorted(admitted[route] ^ ROUTES[route])]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_command_is_refused_to_whoever_may_not_send_it(any_server, ruleset):
    cast = Cast(any_server, ruleset)
    own, commands = cast.own_commands(), RULESETS[ruleset].commands
    senders = dict.fromkeys(KEEPERS_COMMANDS.split(), KEEPER) | dict.fromkeys(own, OWNER) | OPEN_COMMANDS
    senders["message_keeper"] = {"player"}
    assert set(commands) <= set(senders)

    before = cast.keeper.view()
    for name in commands:
        for role in ANYBODY - senders[name]:
            response = cast.visitors[role].send(name, **own.get(name, {}))
            assert response.status_code == (404 if role == "outsider" else 403), (name, role, response.text)
    assert cast.keeper.view() == before

    for name in commands:
        for role in senders[name]:
            # A field too many shows that it got past the guard, and changes nothing.
            assert cast.visitors[role].send(name, surplus=1).status_code == 422, (name, role)
    for name in own.keys() & commands.keys():
        response = cast.visitors["player"].send(name, **own[name])
        assert response.status_code != 403, (name, response.text)
        if response.status_code == 200 and (action := response.json()["action"]):
            cast.keeper.do("undo", action=action)
