# Written by `judge init`. Keeps the week's table up to date on the default branch.
name: judge table

on:
  push:
  # So that the table moves on when a deadline passes.
  schedule:
    - cron: "10 15 * * *"

permissions:
  contents: read

defaults:
  run:
    shell: bash
    working-directory: "@FOLDER@"

env:
  JUDGE_SOURCE: "@SOURCE@"
  # A tag or a full commit hash, so that no verdict changes unless you change this.
  JUDGE_REV: "@REVISION@"
  README: "@README@"

jobs:
  # Runs the members' code, and so has no token that can write.
  draw:
    if: github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false

      # @INSTALL@
      - name: Draw the table
        run: |
          if grep -Eq '^\s*\[\[\s*week\s*\]\]' judge.toml; then
            # With 3, a file could not be judged, and the table has it as submitted.
            judge week --require-sandbox --readme "$README" || [ $? -eq 3 ]
          fi
          mkdir "$RUNNER_TEMP/table"
          cat -- "$README" > "$RUNNER_TEMP/table/readme" || true

      - uses: actions/upload-artifact@v6
        with:
          name: table
          path: ${{ runner.temp }}/table

  # Can write, and so runs nothing from the repository.
  commit:
    needs: draw
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5

      - uses: actions/download-artifact@v7
        with:
          name: table
          path: ${{ runner.temp }}/table

      - name: Commit the table
        run: |
          [ -s "$RUNNER_TEMP/table/readme" ] || exit 0
          cp --remove-destination -- "$RUNNER_TEMP/table/readme" "$README"
          git add -- "$README"
          git diff --cached --quiet && exit 0
          git -c user.name=judge -c user.email= commit --quiet --message "Update the week's table"
          # A newer push draws its own table.
          git push origin "HEAD:$GITHUB_REF" || [ "$(git ls-remote origin "$GITHUB_REF" | cut -f 1)" != "$GITHUB_SHA" ]
