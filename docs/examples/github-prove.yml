# Save as .github/workflows/asdt-prove.yml, and fill in ASDT_SOURCE. It needs no model.
# It runs a fork's code, so give it no secret and no more permissions, and keep `pull_request`:
# `pull_request_target` would hand both to that code.
name: asdt prove

on: pull_request

permissions:
  contents: read

jobs:
  prove:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      ASDT_SOURCE: git+https://github.com/OWNER/asdt@COMMIT
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install asdt
        run: pip install "$ASDT_SOURCE"

      # Install what your tests need here.

      - name: Prove the change, with the test commands of its base
        env:
          ASDT_TRUST: "1"
          HEAD_SHA: ${{ github.event.pull_request.head.sha }}
        run: |
          git checkout --quiet --detach "origin/$GITHUB_BASE_REF"
          asdt prove "$HEAD_SHA" --since "origin/$GITHUB_BASE_REF" --markdown >> "$GITHUB_STEP_SUMMARY"
