"""The keeper's preparation: scenes in order, each with its notes and its cues."""
