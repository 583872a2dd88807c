type: object
additionalProperties: false
required: [summary, issues]
properties:
  summary: {type: string, minLength: 1, description: "What was tried, and whether the design holds."}
  issues:
    type: array
    x-ids: U
    description: The worst first.
    items:
      type: object
      required: [title, severity, fix]
      properties:
        title: {type: string, description: "Who is stopped or misled, and at which step."}
        severity: {type: string, enum: [low, medium, high], description: High if they cannot finish.}
        fix: {type: string, description: The smallest change that mends it.}
