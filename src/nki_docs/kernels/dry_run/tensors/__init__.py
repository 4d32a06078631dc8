"""Types, storage and views. Nothing here knows of instructions."""
