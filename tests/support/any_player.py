"""A player, or a keeper, who sends anything that looks like a command."""

from datetime import timedelta
from random import Random

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.play import Play
from app.engine.seats import Seat, Sender, seat_for
from app.features.afflictions.afflictions import Affliction
from app.features.backstory.backstory import Entry
from app.features.belongings.belongings import Belonging
from app.features.board.postings import Posting
from app.features.books.library import KnownSpell, Reading, Spell, Tome
from app.features.books.study import Study
from app.features.creation.stages import stages_of
from app.features.delusions.delusion import Delusion
from app.features.delusions.springing import KINDS
from app.features.fights.creatures import Species
from app.features.fights.weapons import Weapon
from app.features.handouts.handouts import Copy, Handout
from app.features.notices.notices import Notice
from app.features.presence.fallen import has_fallen
from app.features.reminders.reminders import Reminder
from app.features.run_sheet.cues import Cue
from app.features.run_sheet.scenes import Scene
from app.features.seating.knocks import Knock
from app.features.stage.maps import Map
from tests.support.any_case import PAGES, case_needs, case_values
from tests.support.any_chase import HUNTED, chase_needs
from tests.support.any_fight import SELDOM, WARLIKE, fighting_values
from tests.support.any_house import house_needs
from tests.support.any_values import OWN_VALUES, SECRET, SWITCH, VALUES

OFTEN = (
    ["answer"] * 12
    + ["plant_delusion"] * 8
    + ["sanity_check", "skill_check", "opposed_check", "tension_check", "pool_check"] * 3
)
BOOKISH = (
    ["start_study"] * 6
    + ["answer", "resolve_study", "start_downtime", "cast_spell", "set_treatment", "resume_study", "resume_downtime"]
    * 2
    + ["advance_time", "pause_study", "drop_study", "hand_tome", "grant_spell", "set_belief", "award_sanity"]
    + ["self_help", "development_phase", "set_reminder", "remove_reminder", "add_tome", "add_spell", "sanity_check"]
    + ["award_xp", "set_events"]
)
SOCIABLE = (
    ["join_group", "give", "share_handout", "fire_cue", "write_cue", "plant_delusion"] * 2
    + ["split_party", "set_away", "set_on_paper", "edit_purse", "write_clue", "remove_clue", "lay_to_rest"]
    + ["start_evening", "end_evening", "write_scene", "play_scene", "move_scene", "open_screen"]
    + ["write_page", "reveal_clue", "meet", "share_find", "use_button", "jot", "remove_page"]
    + ["write_handout", "show_handout", "add_belonging", "set_condition", "sanity_check", "tension_check"]
)

KEEPERS = {("clue", "skill_check"), ("clue", "pool_check")}


def open_the_library(game):
    """Everyone has a spell, a book under way and someone to turn to."""
    game.keeper("stock_library")
    aim = "study" if game.table.ruleset.key == "metal" else "skim"
    for sheet, tome, spell in zip(*map(game.table.all, (Investigator, Tome, Spell)), strict=False):
        game.keeper("grant_spell", investigator=sheet.id, spell=spell.id)
        game.keeper("start_study", investigator=sheet.id, tome=tome.id, aim=aim, hours=1)
        game.keeper("write_backstory", investigator=sheet.id, heading="people", text="Jo")
    # It halts after an hour, for the first book.
    game.keeper("start_downtime", days=2, stop_to_ask=True)


def furnish(game):
    """What some commands need, and chance seldom makes."""
    first = game.table.all(Investigator)[0].id
    letter = game.keeper("write_handout", title="A letter", text="Fog").made.id
    game.keeper("show_handout", handout=letter)
    game.keeper("add_affliction", investigator=first, kind="phobia")
    game.keeper("add_belonging", investigator=first, name="Oar")
    game.keeper("add_species", name="Gull")
    game.keeper("put_on_screen", what=game.picture(), as_map=True, phones=[first])
    game.keeper("set_condition", investigator=game.add("Dee"), condition="dead")
    game.keeper("plant_delusion", investigator=first, kind="whisper", text="Fog", draft=True)
    scene = game.keeper("write_scene", title=SECRET).made.id
    game.keeper("write_cue", scene=scene, act="show_handout", fields={"handout": letter})
    for kind, text in PAGES.items():
        page = game.keeper(
            "write_page", title=f"{SECRET} {kind}", seen_as="Fog", kind=kind, text=text, folder="A"
        ).made.id
        if kind == "clue":
            game.keeper("reveal_clue", clue=page, investigator=first)


def cursed_values(table, name, chance):
    """What Métal's own commands need."""
    if name == "set_events":
        return {"text": ["", "3 A body, still warm\n5 Eels"]}
    if name in ("add_tome", "add_spell"):
        boxes = dict.fromkeys(["mythos", "occult", "tension", "fatigue", "sight"], (0, 1, 4))
        return boxes | {"aspects": [[], ["Diver", "Goules"]], "spells": [[], ["Eels", "Rendre la Vie"]]}
    if name == "start_study":
        return {"tome": [each.id for each in table.all(Tome)], "spell": [None], "hours": [None, None, None, 5]}
    if name == "resolve_study" and table.all(Study):
        study = chance.choice([each for each in table.all(Study) if each.is_due(table.the(Clock).minute)] or [None])
        book = table.get(Tome, (study or table.all(Study)[0]).tome)
        values = {"skill": ["mystic"], "using": [None, "Diver"], "weakness": [0, 1, 6]}
        values |= {"aspect": [None, *book.aspects[-1:]], "spell": [None, None, *book.spells[-1:]]}
        return values | ({"investigator": [study.owner], "study": [study.id]} if study else {})
    return {}


def fitting_values(game, name, chance):
    """Where a field means something else to one command, or must agree with another."""
    table = game.table
    if name == "set_reminder":
        return {"date": [(game.clock.now + timedelta(days=days)).isoformat() for days in (1, 20)]}
    if name == "set_treatment":
        return {"kind": ["private", "institution", "therapy", "therapy"], "skill": [5, 70]}
    if name in ("add_tome", "add_spell"):
        costs = dict.fromkeys(["loss", "magic_points", "sanity", "power"], ("0", "1D8", "2D10"))
        return costs | dict.fromkeys(["mythos_initial", "mythos_full", "rating", "occult"], (0, 4, 40))
    if name == "cast_spell" and table.all(KnownSpell):
        known = chance.choice(table.all(KnownSpell))
        return {"investigator": [known.owner], "spell": [known.spell]}
    if name == "start_study" and table.all(Reading) and chance.random() < 0.8:
        reading = chance.choice(table.all(Reading))
        spells = table.get(Tome, reading.tome).spells
        return {"investigator": [reading.owner], "tome": [reading.tome], "spell": spells, "hours": [None, None, 5]}
    if name in ("resolve_study", "resume_study") and table.all(Study):
        fit = [each for each in table.all(Study) if (each.state == "under_way") == (name == "resolve_study")]
        study = chance.choice(fit or table.all(Study))
        return {"investigator": [study.owner], "study": [study.id]}
    return {}


def party_values(table, name, chance):
    ids = [each.id for each in table.all(Investigator)]
    values = dict.fromkeys(["beside", "heir", "who", "victim"], ids) | {
        "groups": [[], [ids[:1]]],
        "sleepers": [ids[:1], ids],
    }
    values |= {
        key: [each.id for each in table.all(kind)] for key, kind in (("scene", Scene), ("cue", Cue), ("clue", Posting))
    }
    if name == "pass_note":
        return values | {"to": ids}
    if name == "give":
        items = [*table.all(Belonging), *table.all(Weapon), *table.all(Tome)]
        return values | {"to": ids, "item": [each.id for each in items]}
    if name == "write_cue":
        cues = [("whisper", {"text": "Eels"}), ("sanity_check", {"loss": "1/1D8"}), ("tension_check", {"boxes": 3})]
        act, fields = chance.choice([*cues, *(("show_handout", {"handout": e.id}) for e in table.all(Handout))])
        return values | {"act": [act], "fields": [fields]}
    return values | {"write_scene": {"title": [SECRET]}, "set_reminder": {"text": [SECRET]}}.get(name, {})


def seldom_values(game, name, chance):
    """For the commands that succeed only on the right thing, or the right pair."""
    table = game.table

    def some(kind, fits=bool):
        return chance.choice([each for each in table.all(kind) if fits(each)] or [None])

    if name == "give" and (item := some(Belonging)):
        return {"investigator": [item.owner], "item": [item.id], "cash": [None]}
    if name == "share_handout" and (copy := some(Copy)):
        return {"investigator": [copy.owner], "handout_copy": [copy.id]}
    if name == "spring_delusion" and (draft := some(Delusion, lambda each: each.state == "draft")):
        return {"delusion": [draft.id], "force": [True]}
    if name in ("reveal_area", "place_marker", "remove_map") and (plan := some(Map)):
        places = {"points": ["0,0 400,900", "10,10 900,50 500,700"], "x": [None, 200, 800], "name": ["Eels"]}
        return places | {"map": [plan.id]}
    if name == "put_on_screen":
        phones = [each.id for each in table.all(Investigator)]
        return {"what": [None, *(each.id for each in table.all(Map))], "phones": [phones[:1], phones]}
    if name == "change_face":
        return {"name": ["Jo", "A gull"]}
    if name == "show_own_version":
        return {"text": ["Gulls"], "force": [True]}
    if name == "lay_to_rest" and (dead := some(Investigator, has_fallen)):
        return {"investigator": [dead.id], "force": [True]}
    if name == "end_bout" and (mad := some(Investigator, lambda each: each.in_bout)):
        return {"investigator": [mad.id]}
    if name == "dismiss_notice" and (notice := some(Notice)):
        return {"investigator": [notice.owner], "notice": [notice.id]}
    if name == "create_investigator":
        return {key: [value] for key, value in finished_draft(game).items()}
    return {
        "mark_seen": {"ids": [[each.id for each in table.all(Notice)][:5]]},
        "answer_knock": {"knock": [each.id for each in table.all(Knock)], "admit": SWITCH},
    }.get(name, {})


def true_acts_fields(table, kind, chance):
    if kind == "wound":
        return {"amount": chance.randint(1, 5)}
    if kind == "horror":
        return {"boxes": 2} if table.ruleset.key == "metal" else {"loss": "1/1D6"}
    if kind == "creature" and table.all(Species):
        return {"species": chance.choice(table.all(Species)).id, "fight": True}
    return {}


def finished_draft(game):
    ruleset, play = game.table.ruleset, Play(game.table, Sender(seat_for(game.table, "keeper")), Random(0))
    draft = ruleset.commands["create_investigator"]()
    for stage in stages_of(game.table):
        draft = stage.suggested(play, stage.prepared(play, draft))
    return draft.model_dump(mode="json")


def any_command(game, chance, bookish=False, warlike=False, sociable=False, hunted=False, among=()):
    table, commands = game.table, game.table.ruleset.commands
    names = BOOKISH if bookish and chance.random() < 0.8 else (*commands, *OFTEN)
    names = WARLIKE if warlike and chance.random() < 0.85 else names
    names = SOCIABLE if sociable and chance.random() < 0.7 else names
    names = HUNTED if hunted and chance.random() < 0.9 else names
    name = chance.choice(among or [each for each in names if each in commands and each != "pick_investigator"])
    shelves = {"investigator": Investigator, "opponent": Investigator, "entry": Entry, "seat": Seat}
    shelves |= {"affliction": Affliction, "belonging": Belonging, "delusion": Delusion}
    shelves |= {"handout": Handout, "handout_copy": Copy, "notice": Notice}
    shelves |= {"tome": Tome, "spell": Spell, "study": Study, "reminder": Reminder}
    values = VALUES | OWN_VALUES[table.ruleset.key] | {key: [t.id for t in table.all(k)] for key, k in shelves.items()}
    values |= {"action": [action.id for action in game.history[-6:]]}
    if name == "plant_delusion":
        values |= {"kind": list(KINDS), "instead_of": values["handout"], "force": [True]}
    else:
        values |= {"kind": ["phobia", "mania"]}
    values |= fitting_values(game, name, chance)
    if table.ruleset.key == "metal":
        values |= cursed_values(table, name, chance)
    values |= fighting_values(game, name, chance) | party_values(table, name, chance)
    values |= case_values(table, name, chance)
    needed = seldom_values(game, name, chance) | case_needs(table, name, chance) | house_needs(table, name, chance)
    needed |= chase_needs(table, name, chance)
    values |= needed
    if game.waiting():
        step = chance.choice(game.waiting())
        question = step.step.question(table)
        keys = [each.key for each in (*question.choices, *question.choices, *question.others[:3])]
        values |= {"step": [step.id], "choice": keys} | ({"investigator": [step.owner]} if name == "answer" else {})
    values["rolls"] = [{}, {}, {"check": chance.randint(1, 100)}] if table.ruleset.key != "metal" else [{}]
    sent = {
        key: chance.choice(values[key])
        for key, field in commands[name].model_fields.items()
        if values.get(key)
        and (field.is_required() or key in needed or chance.random() < (0.15 if key in SELDOM else 0.75))
    }
    if name == "plant_delusion":
        sent |= true_acts_fields(table, sent["kind"], chance)
    senders = commands[name].senders
    if "invitation" in senders and "keeper" not in senders:
        return game.visitor, (f"phone {chance.randint(1, 3)}", name), sent | {"force": False}
    if "player" in senders and values["investigator"] and ("keeper" not in senders or chance.random() < 0.6):
        who = sent.get("attacker") or sent.get("fighter") or sent.get("runner") or sent.get("investigator")
        if table.find(Investigator, who := who or chance.choice(values["investigator"])) and game.seat(who):
            theirs = {key: value for key, value in sent.items() if key != "defence" and (key, name) not in KEEPERS}
            return game.player, (who, name), theirs | {"force": False}
    return game.keeper, (name,), sent
