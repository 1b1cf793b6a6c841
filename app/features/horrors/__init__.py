"""The horrors met lately."""
