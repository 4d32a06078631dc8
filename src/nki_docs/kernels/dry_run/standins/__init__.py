"""The modules that a kernel imports in place of the SDK."""
