"""Lucid: play Call of Cthulhu together."""

from app import bundled, content, words

# The rules open no file, so they are handed their content and its translations before any of them is imported.
words.LANGUAGES.update(bundled.languages())
words.GLOSSARIES.update(bundled.glossaries())
content.FILES.update(bundled.content_files())
content.NOTES.update(bundled.content_notes())
