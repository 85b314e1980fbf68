# The README's test commands on the three systems, and each week with the newest dependencies.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Test with the pinned dependencies
        if: runner.os != 'Windows' && github.event_name != 'schedule'
        run: make test

      - name: Test with the newest dependencies
        if: runner.os != 'Windows' && github.event_name == 'schedule'
        run: make test PINS=

      # uv does not read the pins, so on Windows every run has the newest dependencies.
      - name: Test with uv
        if: runner.os == 'Windows'
        env:
          UV_PYTHON: ${{ matrix.python }}
        run: |
          python -m pip install uv
          uv run --extra dev pytest
