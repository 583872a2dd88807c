type: object
additionalProperties: false
required: [summary, findings]
properties:
  summary: {type: string, minLength: 1, description: "What the change does, and whether to merge it."}
  criteria:
    type: array
    description: Each thing that was asked for.
    items:
      type: object
      required: [title, verdict, evidence]
      properties:
        title: {type: string, description: "The criterion, with its id if it has one."}
        verdict: {type: string, enum: [unknown, unmet, met], description: As the code stands.}
        evidence: {type: string, description: The code or test that shows it.}
  findings:
    type: array
    x-ids: F
    description: The worst first.
    items:
      type: object
      required: [title, severity, file, line, evidence, mend]
      properties:
        title: {type: string, description: What goes wrong.}
        severity: {type: string, enum: [nit, low, medium, high], description: Medium and high must be mended.}
        part:
          type: string
          enum: [correctness, structure, naming, error handling, security, performance, test coverage, documentation, accessibility]
          description: What it concerns.
        file: {type: string, description: Path from the repository root.}
        line: {type: integer, description: The line as the file is now.}
        evidence: {type: string, description: The input and the wrong result.}
        mend: {type: string, description: The smallest change that corrects it.}
  rethink:
    type: string
    description: "Usually left out. Why no local mend will do, and the approach has to change."
