"""From lines to the failures that they show, counted."""
