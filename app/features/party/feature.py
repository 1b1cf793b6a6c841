from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.party.api import PartyInCampaign, PartyOnSheet
from app.features.party.attendance import LendInvestigator, SetAway, SetOnPaper
from app.features.party.cards import card_slots, keeper_sign_slots
from app.features.party.dialogs import attendance_dialog, burial_dialog, give_dialog, memorial_dialog
from app.features.party.giving import Give
from app.features.party.memorial import LayToRest
from app.features.party.splitting import JoinGroup, SplitParty
from app.features.party.views import loan_slots, note_slots, player_party_slots
from app.words import _

FEATURE = Feature(
    commands=[SplitParty, JoinGroup, SetAway, SetOnPaper, LendInvestigator, Give, LayToRest],
    regions={
        "keeper": note_slots,
        "dashboard": card_slots,
        "keeper_sheet": keeper_sign_slots,
        "player": player_party_slots,
        "empty_seat": loan_slots,
    },
    sections=Sections(
        "party/sections.html",
        {
            "dashboard": 20,
            "party_tools": 30,
            "menu": 20,
            "belongings_tools": 20,
            "player_head": 20,
            "empty_seat": 10,
            "dock": 50,
            "journal_tools": 30,
        },
    ),
    dialogs=[
        Dialog("party/dialogs/attendance.html", attendance_dialog, title=_("Who is where")),
        Dialog("party/dialogs/burial.html", burial_dialog),
        Dialog("party/dialogs/memorial.html", memorial_dialog, KEEPER_OR_PLAYER, title=_("Memorial")),
        Dialog("party/dialogs/give.html", give_dialog, KEEPER_OR_PLAYER),
    ],
    api=[PartyInCampaign, PartyOnSheet],
)
