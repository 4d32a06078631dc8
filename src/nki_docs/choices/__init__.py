"""Where the release and chip of a query come from: their names, the project, and what is installed."""
