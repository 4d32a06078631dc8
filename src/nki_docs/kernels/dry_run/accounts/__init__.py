"""What a run uses: on-chip memory, and the time of each engine."""
