from tests.support.game import Game


def pulp(**options):
    return Game(pulp=True, **options)


def hero(game, name="Ada", *talents, **fields):
    """With 25 hit points."""
    who = game.add(name, **{"CON": 60, "SIZ": 65} | fields)
    for effect in talents:
        game.keeper("add_talent", investigator=who, effect=effect)
    return who


def blow(game, who, amount, **rolls):
    """Their player is asked about whatever follows."""
    return game.keeper("damage", investigator=who, amount=amount, ask=True, rolls=rolls)


def choose(game, who, choice, **rolls):
    """Answers whichever of their questions has that choice."""
    (step,) = [
        each
        for each in game.waiting(who)
        if choice in [c.key for c in (*each.step.question(game.table).choices, *each.step.question(game.table).others)]
    ]
    return game.keeper("answer", step=step.id, choice=choice, ask=True, rolls=rolls)
