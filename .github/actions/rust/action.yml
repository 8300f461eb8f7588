name: Rust
description: Installs the Rust of .ci/rust-version, and caches cargo's builds
inputs:
  newest:
    description: Install the newest stable Rust instead
    default: 'false'
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NEWEST: ${{ inputs.newest }}
      run: |
        if [ "$NEWEST" = true ]; then rust=stable; else rust=$(cat .ci/rust-version); fi
        rustup toolchain install "$rust" --profile minimal --component clippy,rustfmt --no-self-update
        rustup default "$rust"
    - uses: Swatinem/rust-cache@v2
      with:
        save-if: ${{ inputs.newest != 'true' }}
