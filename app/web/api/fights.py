"""Fights, creatures and weapons, in the API's shapes."""

from app.engine.characters import Character
from app.engine.seats import Seat
from app.engine.table import Table
from app.features.fights.creatures import Creature
from app.features.fights.order import Fighter, fighter_of, turns
from app.features.fights.weapons import Weapon
from app.views.fights import known_turns, public_turns, ranks, round_of, weapon_views
from app.web.api.schemas import CreatureOut, FighterOut, FightOut, StanceOut, TrackOut, WeaponOut
from app.web.languages import Locale, say


def weapons(table: Table, who: Character, keeper: bool, locale: Locale) -> list[WeaponOut]:
    return [
        WeaponOut(
            id=each.id,
            name=say(each.name, locale),
            figures=[say(figure, locale) for figure in each.figures],
            actions=[action.key for action in each.actions],
        )
        for each in weapon_views(who, table.owned(Weapon, who.id), keeper)
    ]


def creatures(table: Table, locale: Locale) -> list[CreatureOut]:
    return [
        CreatureOut(
            id=each.id,
            name=each.name,
            species=each.species,
            tracks={track.key: TrackOut(current=track.current, max=track.most) for track in each.tracks()},
            figures=[say(figure, locale) for figure in each.figures()],
            visible=[say(sign.text, locale) for sign in each.signs()],
            weapons=weapons(table, each, True, locale),
        )
        for each in table.all(Creature)
    ]


def fight(truth: Table, perceived: Table, seat: Seat, locale: Locale) -> FightOut | None:
    if seat.role == "screen":
        order = public_turns(truth)
    else:
        order = turns(truth) if seat.is_keeper else known_turns(truth, seat.investigators)
    if not order:
        return None
    listed, fighters = ranks(truth, order), []
    for rank in listed:
        fighter = fighter_of(perceived, Fighter, rank.id) if seat.is_keeper or rank.id in seat.investigators else None
        stances = [
            StanceOut(key=each.key, label=say(each.label, locale), on=each.on)
            for each in (fighter.stances(perceived) if fighter else ())
        ]
        visible = [say(sign.text, locale) for sign in rank.signs]
        fighters.append(FighterOut(id=rank.id, name=rank.name, done=rank.done, visible=visible, stances=stances))
    current = next((rank.id for rank in listed if rank.current), None)
    return FightOut(round=round_of(truth, order).number, current=current, fighters=fighters)
