type: object
additionalProperties: false
required: [summary, criteria, scope]  # the scope-definition skill supplies `scope`
properties:
  summary: {type: string, minLength: 1, description: The behaviour that changes.}
  criteria:
    type: array
    x-ids: C
    description: What must be true afterwards.
    items:
      type: object
      required: [given, then]
      properties:
        given: {type: string, description: A concrete input or situation.}
        then: {type: string, description: The result that can be observed.}
  assumptions:
    type: array
    description: Choices made where the request was silent.
    items: {type: string}
  questions:
    type: array
    description: Usually left out. Any question here stops the work until a person answers.
    items: {type: string}
