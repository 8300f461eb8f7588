name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # Every check, on Linux.
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Cache the tools that xtask builds
        uses: actions/cache@v6
        with:
          path: ~/.cache/nqueens
          key: tools-${{ runner.os }}-${{ hashFiles('xtask/src/tool.rs', 'xtask/tests/publish/registry.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - uses: Swatinem/rust-cache@v2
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
        run: sudo chown -R "$USER" . ~/.cargo ~/.rustup ~/.cache

  # The library and the command, as an ordinary user.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked -p nqueens-core --features cli
