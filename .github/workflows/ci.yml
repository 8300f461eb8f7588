name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # As root, so that it can install its system packages and start a private Slurm cluster.
      - run: >
          sudo env "PATH=$PATH:/usr/sbin" "RUSTUP_HOME=$HOME/.rustup" CI=true bash .ci/run
