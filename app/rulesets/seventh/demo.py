"""Four investigators, ready to play."""

from app.features.demo.ready_made import ready_made

DEMO = ready_made("seventh/investigators")
