name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A push to a pull request cancels that request's earlier run. Each push to main has a group of its
# own and runs to its end, because a later push that changes only the docs skips the package check.
concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          # nx affected compares with the base commit.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/cache@v6
        with:
          path: |
            .nx/cache
            .nx/workspace-data/*.db*
          key: nx-${{ runner.os }}-${{ matrix.node }}-${{ github.sha }}
          restore-keys: nx-${{ runner.os }}-${{ matrix.node }}-
      # Nx names the cache's index file after the machine's id. Every runner has a new id, so this
      # step renames the restored file.
      - name: Adopt the restored Nx cache
        run: |
          shopt -s nullglob
          for file in .nx/workspace-data/*.db*; do
            adopted=".nx/workspace-data/$(cat /etc/machine-id)-v${file##*-v}"
            [[ "$file" == "$adopted" ]] || mv "$file" "$adopted"
          done
      - run: bash .ci/run
        env:
          NX_BASE: ${{ github.event.pull_request.base.sha }}
          CHANGED_SINCE: ${{ github.event.pull_request.base.sha || github.event.before }}
