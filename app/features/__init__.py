"""What can be done at the table, one folder each. Their rules are the same in every ruleset."""
