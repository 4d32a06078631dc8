"""The static site: the bundled entries and facts as pages, which MkDocs puts in a theme."""
