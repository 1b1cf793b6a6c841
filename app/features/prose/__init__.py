"""The rolls, horrors and dice that a scenario states in its prose, in English and French.

A wrong reading is worse than a missing one, so each pattern asks for more than a bare name or number.
"""
