"""Other tools' files, and Lucid's own."""
