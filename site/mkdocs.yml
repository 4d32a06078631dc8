# `nki-docs site build` reads this file, and supplies docs_dir, site_dir, site_url, nav and copyright.
site_name: nki-docs
site_description: A cited reference for NKI kernels on AWS Trainium
strict: true
use_directory_urls: false # a folder's address does not open its index.html from disk
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
theme:
  name: material
  custom_dir: theme
  font: false # the theme would fetch its fonts from another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
plugins: [] # search is theme/assets/search.js
markdown_extensions:
  - attr_list
  - toc: {permalink: true}
extra_css: [assets/site.css]
extra_javascript: [assets/ranking.js, assets/search.js]
