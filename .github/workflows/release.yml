# Builds the download for Windows, tries it under Wine, and attaches it to a release.
name: Attach the Windows zip

on:
  release:
    types: [published]
  workflow_dispatch: # which leaves the zip with the run, to try by hand

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04 # which has Chrome
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/windows dist
      - run: sudo apt-get update && sudo apt-get install -y wine wine64
      - run: pip install ".[test]"
      - run: pytest tests/browser/test_start.py -k zip
        env:
          BUILT_ZIP: ${{ github.workspace }}/dist/boardwidgets-windows.zip
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/boardwidgets-windows.zip
          compression-level: 0

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: gh release upload "$TAG" boardwidgets-windows.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
