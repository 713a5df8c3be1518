# Publishes the static site on GitHub Pages. docs/publishing.md says how to turn it on.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    # A fork that has not set up Pages would otherwise fail on every push.
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_SITE == 'true'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install --constraint constraints.txt .
      - run: tachos site public --lang "$SITE_LANG"
        env:
          SITE_LANG: ${{ vars.SITE_LANG || 'es' }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v4
