"""What the keeper prepares: pages of Markdown, their links, and the part of each that players may read."""
