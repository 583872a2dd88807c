type: object
additionalProperties: false
required: [summary, findings]
properties:
  summary: {type: string, minLength: 1, description: "What was read, and the conclusion."}
  findings:
    type: array
    x-ids: F
    description: "What should change, the most serious first."
    items:
      type: object
      required: [title, severity, file, line, mend]
      properties:
        title: {type: string, description: "What goes wrong, and for whom."}
        severity: {type: string, enum: [low, medium, high, critical], description: How much it matters.}
        file: {type: string, description: The path from the repository's root.}
        line: {type: integer, description: The line that is at fault.}
        mend: {type: string, description: The change that puts it right.}
