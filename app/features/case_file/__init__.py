"""The keeper's side of the case file: writing pages, reading them with their buttons, and finding things."""
