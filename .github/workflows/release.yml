# For a tag such as v0.1.0, drafts a release with the self-contained program.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    # The oldest runner, so that the program asks for the oldest C library.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/release
      - name: Build the course from the archive, with nothing on PATH
        run: |
          tar -xzf target/dist/*.tar.gz -C "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          env PATH= ./nimbook-*/nimbook build --out site
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes target/dist/*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
