# What the prose says of the NKI Library, and the signatures cannot tell. docs/corpus.md has the format.
