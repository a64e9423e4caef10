# The other workflows use one fixed seed, and so try the same cases each time. This one tries new ones.
name: Fresh seeds

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:
    inputs:
      seed:
        description: The seed of an earlier run, to repeat it

permissions:
  contents: read

jobs:
  properties:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - name: Run the property tests
        run: .ci/fresh-seed ${SEED:+"$SEED"}
        env:
          SEED: ${{ inputs.seed }}
