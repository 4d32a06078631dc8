"""The cores that run a kernel, and the way from a call to its rules and its model."""
