"""`.pyi` files for one release, made from its facts and our pages."""
