"""Campaigns and investigators as files. Pure, like the rules."""
