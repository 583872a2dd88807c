# A round of review. A project overrides these keys in .asdt/pipelines/review.yaml.
reviewers:
  - {specialist: qa, mode: review}
  - specialist: security
    mode: review
    part: security
    only_if_routed: true
    complexity: [standard, complex]

# A part applies if a changed file is code, for `only_code`, or matches its `files`.
# `checks` are asdt's own. A `tool` is a mode with no model step, whose findings count on new lines.
parts:
  syntax and formatting: {checks: [syntax, pre_commit], needs_reviewer: false}
  structure: {only_code: true}
  naming: {only_code: true}
  error handling: {only_code: true}
  security: {tools: [{specialist: security, mode: scan}]}
  performance: {only_code: true}
  test coverage: {only_code: true, checks: [tests, weakened_tests]}
  documentation: {tools: [{specialist: documenter, mode: scan}]}
  accessibility:
    files: ["**/*.{html,htm,jsx,tsx,vue,svelte,astro,css,scss,jinja,jinja2,j2,hbs,ejs,erb,njk,twig}"]
    tools: [{specialist: ux, mode: scan}]
