"""Stat blocks. Tables and running text both become statements, which keep their place in the page.

The page is then cut into blocks, each block gives its characters, and a ledger names every number that none used.
"""
