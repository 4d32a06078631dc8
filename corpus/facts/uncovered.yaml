# Official pages in scope that no entry cites.
- path: nki/guides/tutorials/index.rst
  reason: It only links to the tutorials, which `nki-docs tutorial` lists.
