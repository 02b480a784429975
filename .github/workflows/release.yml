# Needs an NPM_TOKEN secret, and GitHub Pages set to deploy from Actions.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  # With changesets pending, opens a pull request that bumps the versions. Without, publishes.
  packages:
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: changesets/action@v1
        with:
          version: npm run bump
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  docs:
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/configure-pages@v6
        id: pages
      - run: npm run site
        env:
          DOCS_BASE: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/docs/.vitepress/dist
      - uses: actions/deploy-pages@v5
        id: deploy
