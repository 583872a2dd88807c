# Save as .github/workflows/asdt.yml, and fill in ASDT_SOURCE. It needs no model and no key.
name: asdt

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  security:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # the upload, in a private repository
      contents: read
      pull-requests: write # the comment
      security-events: write # the upload
    env:
      ASDT_SOURCE: git+https://github.com/OWNER/asdt@COMMIT
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # --since needs the history back to the base branch
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install asdt
        run: pip install "$ASDT_SOURCE"

      # All of it, since code scanning closes any alert that an upload lacks.
      - name: Scan the repository
        run: |
          asdt run security "audit this repo" --mode scan --sarif "$RUNNER_TEMP/all.sarif"
          # Code scanning does not read suppressions, so accepted findings are left out.
          jq '.runs[].results |= map(select(.suppressions == []))' \
            "$RUNNER_TEMP/all.sarif" > "$RUNNER_TEMP/open.sarif"

      - name: Upload to code scanning
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/open.sarif
          category: asdt

      - name: Check what the pull request adds
        id: check
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: |
          asdt run security "review this pull request" --mode scan \
            --since "origin/$GITHUB_BASE_REF" --fail-on high --markdown "$RUNNER_TEMP/asdt.md"

      - name: Show the result
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
        run: cat "$RUNNER_TEMP/asdt.md" >> "$GITHUB_STEP_SUMMARY"

      # A fork's token may not comment.
      - name: Comment on the pull request
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          GH_REPO: ${{ github.repository }}
        # The hidden first line tells this workflow's comment from those of other workflows.
        run: |
          { echo '<!-- asdt-security -->'; cat "$RUNNER_TEMP/asdt.md"; } > "$RUNNER_TEMP/comment.md"
          ids=$(gh api --paginate "repos/$GH_REPO/issues/$NUMBER/comments" --jq '.[]
            | select(.user.login == "github-actions[bot]")
            | select(.body | startswith("<!-- asdt-security -->")) | .id')
          method=POST path="$NUMBER/comments"
          if [ -n "$ids" ]; then method=PATCH path="comments/${ids%%[!0-9]*}"; fi
          gh api --silent -X "$method" "repos/$GH_REPO/issues/$path" -F "body=@$RUNNER_TEMP/comment.md"
