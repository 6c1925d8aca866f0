name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.script }} on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        script: [test, 'test:editor']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      # The tests make repositories of their own, which have no .gitattributes and do have symbolic links.
      - name: Make git keep line endings and links
        if: runner.os == 'Windows'
        run: |
          git config --system core.autocrlf false
          git config --system core.symlinks true
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci --no-audit --no-fund
      # VS Code needs a display, which a Linux runner does not have.
      - name: npm run ${{ matrix.script }}
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm run ${{ matrix.script }}
