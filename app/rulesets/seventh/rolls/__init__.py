"""Rolling for a skill, alone or against someone."""
