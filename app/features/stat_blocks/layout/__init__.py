"""Markdown and HTML as lines of text that know whether they are headings or rows of a table."""
