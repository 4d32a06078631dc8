"""The rules that `check` and the dry run share. Each looks at one call or name, and none reads source code."""
