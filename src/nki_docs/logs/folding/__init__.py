"""From every failure seen to the few that matter, root cause first."""
