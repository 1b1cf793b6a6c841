"""The journal as each seat reads it, its undo buttons, and the chronicle."""
