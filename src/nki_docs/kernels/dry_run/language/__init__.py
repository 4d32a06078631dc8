"""The functions of `nki.language`, in terms of instructions."""
