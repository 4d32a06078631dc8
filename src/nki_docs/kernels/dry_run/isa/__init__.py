"""What each instruction of `nki.isa` computes."""
