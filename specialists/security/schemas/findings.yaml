type: object
additionalProperties: false
required: [summary, findings]
properties:
  summary: {type: string, minLength: 1, description: "What was read, what was not, and the verdict."}
  findings:
    type: array
    x-ids: F
    description: "Confirmed weaknesses, the worst first."
    items:
      type: object
      required: [title, severity, file, line, evidence, mend]
      properties:
        title: {type: string, description: Who can do what.}
        severity: {type: string, enum: [low, medium, high, critical], description: If exploited.}
        file: {type: string, description: Path from the repository root.}
        line: {type: integer, description: The line that is at fault.}
        evidence: {type: string, description: "That line, and how hostile input reaches it."}
        mend: {type: string, description: The change that closes it.}
        owasp: {type: string, description: The OWASP Top 10 category by name.}
  dismissed:
    type: array
    description: "Scan findings that are harmless: file:line, and why."
    items: {type: string}
