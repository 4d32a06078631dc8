"""From a code or a message to its cause, its fix and its pages."""
