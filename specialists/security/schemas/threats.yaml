type: object
additionalProperties: false
required: [summary, boundaries, threats]
properties:
  summary: {type: string, minLength: 1, description: "What is worth protecting, and from whom."}
  boundaries:
    type: array
    description: "Each trust boundary: the two sides, and the code where it is crossed."
    items: {type: string}
  threats:
    type: array
    x-ids: TH
    x-findings: false  # a threat may well have its control
    description: The worst first.
    items:
      type: object
      required: [title, category, severity, attack, control]
      properties:
        title: {type: string, description: Who gains what.}
        category:
          type: string
          enum: [spoofing, tampering, repudiation, disclosure, denial, elevation]
          description: The STRIDE category.
        severity: {type: string, enum: [low, medium, high, critical], description: If it works.}
        attack: {type: string, description: "The boundary, and the attacker's steps across it."}
        file: {type: string, description: The file where the boundary is crossed. Left out if unbuilt.}
        line: {type: integer, description: The line where it is crossed.}
        control: {type: string, description: "What stands in the way today, or that nothing does."}
