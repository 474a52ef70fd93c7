# Runs every linter and test on the oldest supported Rust and on the newest.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Ubuntu has no Firefox ESR, and its Chromium is a snap.
    container: node:22-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The first is `rust-version` in Cargo.toml.
        rust: ["1.91", stable]
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ matrix.rust }}
          components: clippy, rustfmt
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: tests/run
