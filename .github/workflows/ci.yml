name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: bash .ci/run
        env:
          # The runner has Chrome and Firefox, and Ubuntu offers its own browsers only as snaps.
          CHROMIUM_PATH: /usr/bin/google-chrome
          FIREFOX_PATH: /usr/bin/firefox
