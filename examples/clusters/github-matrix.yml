# Deals a comparison and the scaling gates out to four jobs, and merges their reports.
# See docs/distributing.md.
name: Benchmarks in shards

on: pull_request

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      BENCHSUITE_CLIENT_INDEX: ${{ strategy.job-index }}
      BENCHSUITE_CLIENT_COUNT: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v7
        with:
          # A pull request is checked out merged into its target, which is then the parent.
          fetch-depth: 2
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode benchsuite:check -Dbenchsuite.shard -Dbenchsuite.against=git:HEAD~1
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: part-${{ matrix.shard }}
          path: "**/target/benchmarks/*.json"
          # So that one job can be run again.
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: parts
      - run: mvn --batch-mode benchsuite:merge -Dbenchsuite.inputs=parts -Dbenchsuite.failOnRegression
      - run: cat target/benchmarks/comparison.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
