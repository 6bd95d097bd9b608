# Builds and tests each system's packages. A tag such as v1.2.3 also publishes them as a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST_VERSION: "1.95"

jobs:
  # In Debian 12, so that the package needs no newer C library than that has.
  linux:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - name: Hold the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: bash .ci/run
      - name: Build the Debian package, install it and play
        run: |
          mkdir dist
          cp "$(bash .ci/build-deb)" dist
          apt-get install -y --no-install-recommends ./dist/*.deb
          bash .ci/end-to-end /usr/bin/sudoku x11
          bash .ci/end-to-end /usr/bin/sudoku wayland
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: dist, if-no-files-found: error }

  # The tools that make the installers run on Linux.
  windows-packages:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && xargs apt-get install -y --no-install-recommends <.ci/windows/debian-packages
      - run: bash .ci/windows/package release dist
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: dist, if-no-files-found: error }

  windows:
    needs: windows-packages
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy --no-self-update && rustup default "$RUST_VERSION"
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - uses: actions/download-artifact@v4
        with: { name: windows, path: dist }
      - run: bash .ci/windows/try-packages dist

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy --no-self-update && rustup default "$RUST_VERSION"
      - run: brew install librsvg
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: bash packaging/macos/make-app target/release/sudoku dist
      - run: bash .ci/macos/try-image dist/*.dmg
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: dist/*.dmg, if-no-files-found: error }

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: dist, merge-multiple: true }
      - working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- * ../SHA256SUMS
