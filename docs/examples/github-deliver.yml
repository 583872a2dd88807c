# Save as .github/workflows/asdt-deliver.yml, fill in ASDT_SOURCE, and add the secret
# ANTHROPIC_API_KEY. The label `asdt` starts a delivery, and a review of its pull request is answered.
name: asdt deliver

on:
  issues:
    types: [labeled]
  pull_request_review:
    types: [submitted]

permissions: {}

jobs:
  deliver:
    # Never for a fork's branch: this job has a key and a token that can write.
    if: >-
      github.event.label.name == 'asdt' ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      startsWith(github.event.pull_request.head.ref, 'asdt/'))
    runs-on: ubuntu-latest
    timeout-minutes: 90
    concurrency: asdt-${{ github.event.issue.number || github.event.pull_request.number }}
    permissions:
      actions: read # a failed job's log
      checks: read
      contents: write
      issues: read
      pull-requests: write
      statuses: read
    env:
      ASDT_SOURCE: git+https://github.com/OWNER/asdt@COMMIT
    steps:
      # Someone who may only triage can add a label, and anyone can review.
      - name: Require write access
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission |
            grep -Ex 'admin|write'

      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }} # the settings come from here
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install asdt, and keep the model's code in the sandbox
        run: |
          pip install "$ASDT_SOURCE"
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          bwrap --unshare-all --ro-bind / / true
          mkdir -p ~/.config/asdt
          echo 'sandbox: {validation: true}' > ~/.config/asdt/config.yaml

      # Install what your tests need here.

      - name: Deliver
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          ASDT_TRUST: "1"
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
          BRANCH: ${{ github.event.pull_request.head.ref }}
        run: |
          gh auth setup-git
          if [ -n "$ISSUE" ]; then
            asdt deliver --issue "$ISSUE" --pr --yes --max-cost 10
          else
            asdt deliver --change "${BRANCH#asdt/}" --feedback --max-cost 10
          fi
