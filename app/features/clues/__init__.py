"""The party's shared folder."""
