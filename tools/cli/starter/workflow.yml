name: Reprise

on: [push, pull_request]

permissions:
  contents: read

env:
  REPRISE_REPOSITORY: ""  # Fill in: the git URL of Reprise.
  REPRISE_REF: main       # A branch or tag. A tag keeps new physics from arriving unasked.

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Fetch Reprise
        id: source
        run: |
          if [ -z "$REPRISE_REPOSITORY" ]; then
            echo "::error::Fill in REPRISE_REPOSITORY in .github/workflows/reprise.yml"
            exit 1
          fi
          apt-get update -qq
          apt-get install -y -qq git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git clone --depth 1 --branch "$REPRISE_REF" "$REPRISE_REPOSITORY" /opt/reprise
          echo "commit=$(git -C /opt/reprise rev-parse HEAD)" >> "$GITHUB_OUTPUT"

      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # For --base.

      - uses: actions/cache/restore@v6
        id: cache
        with:
          path: /opt/reprise/build/packages/*.deb
          key: reprise-${{ steps.source.outputs.commit }}

      - uses: mamba-org/setup-micromamba@v3  # For a newer compiler than Debian's.
        if: steps.cache.outputs.cache-hit != 'true'

      - name: Build Reprise
        if: steps.cache.outputs.cache-hit != 'true'
        run: /opt/reprise/tools/with-toolchain /opt/reprise/tools/package

      - uses: actions/cache/save@v6
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: /opt/reprise/build/packages/*.deb
          key: ${{ steps.cache.outputs.cache-primary-key }}

      - name: Install Reprise
        run: apt-get install -y -qq /opt/reprise/build/packages/*.deb

      - name: Check the scenarios
        run: reprise check --markdown "$GITHUB_STEP_SUMMARY"

      # The goldens agree with the scenarios by now, so a difference here is news and no failure.
      - name: Say what the pull request changes in the game
        if: github.event_name == 'pull_request'
        run: |
          GITHUB_ACTIONS=false reprise check --base "origin/$GITHUB_BASE_REF" \
            --markdown "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
