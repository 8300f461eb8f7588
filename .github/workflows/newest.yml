# Shows early what the next Rust or runner will break. No pull request waits for it.
name: Newest

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    uses: ./.github/workflows/ci.yml
    with:
      newest: true
