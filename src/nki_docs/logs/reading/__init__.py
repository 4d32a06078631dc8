"""From files, archives and streams to the lines that the failing program wrote."""
