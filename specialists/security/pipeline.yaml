# Where this specialist takes part in deliveries and reviews.
phases:
  threats: {mode: design, reads: [pm/requirements]}
reviewers:
  - {mode: review, part: security, complexity: [standard, complex]}
parts:
  security:
    after: error handling
    needs_reviewer: true
    tools: [{mode: scan, only_if_routed: false}]
