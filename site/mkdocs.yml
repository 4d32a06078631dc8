# `nki-docs site build` reads this file, and supplies docs_dir, site_dir, site_url, copyright, and the pages and menus in `extra`.
site_name: nki-docs
site_description: A cited reference for NKI kernels on AWS Trainium
strict: true
use_directory_urls: false # a folder's address does not open its index.html from disk
theme:
  name: material
  custom_dir: theme
  font: false # the theme would fetch its fonts from another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette: {scheme: default, primary: custom, accent: custom}
plugins: [] # search is theme/assets/search.js
extra_css: [assets/site.css, assets/frame.css]
extra_javascript: [assets/menu.js, assets/reading.js, assets/errors.js, assets/ranking.js, assets/search.js]
