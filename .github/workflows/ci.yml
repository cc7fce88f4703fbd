name: CI

on:
  pull_request:
  # The release workflow calls this one for each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          # The action would look for pnpm, which only the scripts fetch.
          package-manager-cache: false
      - run: .ci/run
        env:
          # The runner comes with Chrome, and Ubuntu has Chromium only as a snap.
          CHROMIUM_PATH: /usr/bin/google-chrome
