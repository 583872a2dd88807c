# A round of review. Specialists add reviewers and parts in their own pipeline.yaml, and a project
# overrides these keys in .asdt/pipelines/review.yaml.
reviewers:
  - {specialist: qa, mode: review}

# A part applies if a changed file is code, for `only_code`, or matches its `files`.
# `checks` are keys of REVIEW_CHECKS in operations/delivery/review_checks.py. A part can also list
# `tools`: modes with no model step, whose findings count on new lines. A part with no tools needs a
# reviewer that covers it, unless it has `needs_reviewer: false`: one with that `part` or `part: all`,
# or one whose schema lists it (for QA: specialists/qa/schemas/review.yaml and steps/review.md).
parts:
  syntax and formatting: {checks: [syntax, pre_commit], needs_reviewer: false}
  structure: {only_code: true}
  naming: {only_code: true}
  error handling: {only_code: true}
  performance: {only_code: true}
  test coverage: {only_code: true, checks: [tests, weakened_tests]}
