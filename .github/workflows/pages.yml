# Checks the missions, then publishes the site and its PDFs on GitHub Pages. A pull request is only checked and built.
# Do this once: in Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install missiondeck
        run: python -m pip install --quiet --requirement requirements.txt
      - name: Check the missions
        run: missiondeck check --format github
      - name: Install the libraries that draw cards
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Find the site's address (if this fails, set Settings > Pages > Source to GitHub Actions)
        id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Build the editor (only missiondeck's own repository has one)
        if: hashFiles('editor/builder/build.py') != ''
        run: make editor
      - name: Build the site and its PDFs
        run: missiondeck build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }} # for the cards' QR codes
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
