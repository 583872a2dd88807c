# Its scan runs in every review. QA reads the changed docs, so it adds no reviewer.
reviewers: []
parts:
  documentation: {needs_reviewer: true, tools: [{mode: scan, only_if_routed: false}]}
