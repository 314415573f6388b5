# A tag such as v1.2.0 builds and tries the packages, and leaves them in a draft release. Run by hand, it stops before the draft.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  GOFLAGS: -trimpath -buildvcs=false

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: scripts/test
        env:
          GOFLAGS: ""

  package:
    strategy:
      matrix:
        include:
          # The oldest system that the Linux packages are for: they need the C library that they were built with.
          - { system: linux, runner: ubuntu-latest, container: "debian:12" }
          - { system: windows, runner: ubuntu-latest, container: "debian:12" }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  try:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-latest
            install: sudo apt-get update && sudo apt-get install -y ./dist/*.deb
            program: holoscreen
          - system: windows
            runner: windows-latest
            install: 7z x dist/*.zip
            program: ./holoscreen-*/holoscreen.com
          - system: macos
            runner: macos-latest
            install: ditto -x -k dist/*.zip .
            program: Holoscreen.app/Contents/MacOS/holoscreen
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist
      - run: ${{ matrix.install }}
      - run: scripts/smoke ${{ matrix.program }}

  draft:
    if: github.ref_type == 'tag'
    needs: [test, try]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum holoscreen* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" holoscreen* SHA256SUMS --draft --verify-tag --generate-notes --title "Holoscreen ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
