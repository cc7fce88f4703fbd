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
      # For npm's trusted publishing, which knows this workflow by its file name.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          # The action would look for pnpm, which only the scripts fetch.
          package-manager-cache: false
      - run: npm run pnpm -- install --frozen-lockfile
      # Pending changesets become a pull request that bumps the versions. Merging it publishes, once npm is set up.
      # Changesets hands each package to pnpm, which replaces `workspace:` ranges and signs in as this workflow.
      - uses: changesets/action@v1
        with:
          version: npm run pnpm -- run bump
          publish: ${{ vars.PUBLISH_TO_NPM == 'true' && 'npm run pnpm -- run release' || '' }}
          title: Version packages
          commit: Version packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
