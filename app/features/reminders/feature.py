from app.engine.feature import Feature
from app.features.reminders.api import RemindersInCampaign
from app.features.reminders.reminders import Reminder, RemoveReminder, SetReminder

FEATURE = Feature(
    things=[Reminder],
    commands=[SetReminder, RemoveReminder],
    api=[RemindersInCampaign],
)
