type: object
additionalProperties: false
required: [summary, risks]
properties:
  summary: {type: string, minLength: 1, description: Whether the decision still stands.}
  risks:
    type: array
    x-ids: R
    description: The worst first.
    items:
      type: object
      required: [title, severity, first_sign, response]
      properties:
        title: {type: string, description: A cause and its consequence.}
        severity: {type: string, enum: [low, medium, high], description: The expected damage.}
        first_sign: {type: string, description: What someone would notice first.}
        response: {type: string, description: "What to do, or why it is accepted."}
