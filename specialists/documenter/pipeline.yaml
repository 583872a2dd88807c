# Where this specialist takes part in reviews.
parts:
  documentation:
    tools: [{mode: scan, only_if_routed: false}]
