# .ci/run covers Linux. This workflow has not run yet.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ".[app,heic]" pytest
      # Left out: tests of pipes, of file names that only Linux allows, and of the real data.
      - run: >-
          python -m pytest tests/test_whole_way.py tests/core tests/media/test_pictures.py
          tests/media/test_videos.py -k "not a_pipe and not cam1 and not real_"
