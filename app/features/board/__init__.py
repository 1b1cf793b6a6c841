"""The players' case board: what each has found and met, what they share, and their own notes on it."""
