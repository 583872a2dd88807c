type: object
additionalProperties: false
required: [problem, criteria, scope]  # the scope-definition skill supplies `scope`
properties:
  problem: {type: string, minLength: 1, description: "Who cannot do what, and what exists today."}
  criteria:
    type: array
    x-ids: AC
    description: The acceptance criteria.
    items:
      type: object
      required: [given, then, priority]
      properties:
        given: {type: string, description: "A concrete situation, and what someone does in it."}
        then: {type: string, description: The result that can be observed.}
        priority: {type: string, enum: [must, should], description: Whether a release waits for it.}
  open_questions:
    type: array
    description: "Each undecided point, with the answer that is assumed for now."
    items: {type: string}
  questions:
    type: array
    description: Usually left out. Any question here stops the work until a person answers.
    items: {type: string}
