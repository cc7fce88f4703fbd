name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run pnpm -- install --frozen-lockfile
      # Pending changesets become a pull request that bumps the versions. Merging it publishes, if there is a token.
      - uses: changesets/action@v1
        with:
          version: npm run pnpm -- exec changeset version
          publish: ${{ secrets.NPM_TOKEN && 'npm run pnpm -- exec changeset publish' || '' }}
          title: Version packages
          commit: Version packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
