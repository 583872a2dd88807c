- id: asdt-security
  name: asdt security scan
  description: Stops a commit that adds a secret or unsafe code. It needs no model and no network.
  language: python
  # pre-commit sets unstaged edits aside, so the difference from HEAD is what is staged.
  entry: asdt findings check security --mode scan --since HEAD --fail-on high
  args: [--]  # a file's name may start with a dash
  require_serial: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
- id: asdt-security-all
  name: asdt security scan of every file
  description: Reports old findings too. For `pre-commit run --all-files --hook-stage manual`.
  language: python
  entry: asdt findings check security --mode scan --fail-on high
  pass_filenames: false
  always_run: true
  stages: [manual]
  minimum_pre_commit_version: "3.2.0"
