# For a tag such as v0.1.0, drafts a release with the self-contained program.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    # The oldest runner that is not being retired, so that the program asks for an old C library.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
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
