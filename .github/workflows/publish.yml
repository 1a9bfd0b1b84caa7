name: Verify and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # The scripts install everything else with it.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/tic-tac-toe
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'relay/Cargo.lock', 'scripts/lib/*') }}
      - run: scripts/verify

      - if: github.event_name == 'push'
        id: pages
        uses: actions/configure-pages@v6
      - if: github.event_name == 'push'
        run: scripts/build
        env:
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELAYS: ${{ vars.RELAYS || 'wss://relay.primal.net,wss://purplerelay.com,wss://nostr.oxtr.dev,wss://nostr.data.haus' }}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
