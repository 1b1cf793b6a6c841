"""What a seat is shown: the projection, and the regions, dialogs and API fields that are built from it."""
