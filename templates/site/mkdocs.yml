# What a project's own mkdocs.yml is merged over.
site_name: Missions
theme:
  name: material
  font: false # Material would fetch fonts from another host
  favicon: assets/images/icon.svg
  icon:
    logo: material/cards
  features:
    - navigation.indexes
    - navigation.prune
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}
markdown_extensions:
  - toc: {permalink: "#", permalink_title: Link to this, toc_depth: 3}
plugins: [] # the site has a search of its own
validation:
  nav: {omitted_files: ignore} # old versions and redirects are in no menu
extra:
  generator: false
