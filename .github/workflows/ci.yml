# The runners are pinned here and Rust in .ci/rust-version, so that no upgrade breaks a pull request.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      newest:
        description: Use the newest runners and the newest stable Rust
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: ci-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # Every check, on Linux.
  ci:
    runs-on: ${{ inputs.newest && 'ubuntu-latest' || 'ubuntu-24.04' }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Cache the tools that xtask builds
        if: ${{ !inputs.newest }}
        uses: actions/cache@v6
        with:
          path: ~/.cache/nqueens
          key: tools-ubuntu-24.04-${{ hashFiles('xtask/src/tool.rs', 'xtask/tests/publish/registry.rs') }}
          restore-keys: tools-ubuntu-24.04-
      - uses: ./.github/actions/rust
        with:
          newest: ${{ inputs.newest }}
      - name: Install actionlint
        run: GOBIN="$RUNNER_TEMP/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      # As root, so that it can install its system packages and start a private Slurm cluster.
      - name: Run every check
        run: >
          sudo env "PATH=$PATH:/usr/sbin:$RUNNER_TEMP/bin" "RUSTUP_HOME=$HOME/.rustup"
          "CARGO_HOME=$HOME/.cargo" "NQUEENS_CACHE_DIR=$HOME/.cache/nqueens"
          CARGO_INCREMENTAL=0 CI=true bash .ci/run
      - name: Hand root's files back, to be cached
        if: always()
        run: mkdir -p ~/.cache && sudo chown -R "$USER" . ~/.cargo ~/.rustup ~/.cache

  # The library, the command and the site's logic, as an ordinary user.
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { pinned: ubuntu-24.04, newest: ubuntu-latest }
          - { pinned: macos-15, newest: macos-latest }
          - { pinned: windows-2025, newest: windows-latest }
    runs-on: ${{ inputs.newest && matrix.newest || matrix.pinned }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
        with:
          newest: ${{ inputs.newest }}
      - run: cargo test --locked
