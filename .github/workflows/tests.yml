name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    # Each runner comes with Rust, a C compiler, Python and Java.
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - name: Run the tests
        run: cargo test --locked --workspace --no-fail-fast
      - name: Run the lab in Python and Java
        run: "cargo test --locked --workspace --test cli lab:: -- --ignored"

  container:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Grade a lab in each language, in the container
        run: .ci/container
