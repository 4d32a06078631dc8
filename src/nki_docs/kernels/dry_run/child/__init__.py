"""The process in which the code of the user runs."""
