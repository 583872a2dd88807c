type: object
additionalProperties: false
required: [summary, actions]
properties:
  summary: {type: string, minLength: 1, description: "What must be done before shipping, if anything."}
  actions:
    type: array
    x-ids: H
    x-findings: false  # these restate the findings
    description: In the order to do them.
    items:
      type: object
      required: [title, severity, evidence, mend, proof]
      properties:
        title: {type: string, description: "The action, as an instruction."}
        severity: {type: string, enum: [low, medium, high, critical], description: If left undone.}
        file: {type: string, description: The file to change. Left out if it does not exist yet.}
        line: {type: integer, description: The line to change.}
        evidence: {type: string, description: "The weakness, with the ids of its findings or threats."}
        mend: {type: string, description: Exactly what to change.}
        is_existing: {type: boolean, description: True if the weakness is there without this change.}
        proof: {type: string, description: The test that shows it is closed.}
