type: object
additionalProperties: false
required: [flows]
properties:
  flows:
    type: array
    description: One for each goal. Empty if nothing visible changes.
    items:
      type: object
      required: [name, steps, states]
      properties:
        name: {type: string, description: The person's goal.}
        steps: {type: array, items: {type: string}, description: "What they do, and then see."}
        states:
          type: array
          description: Everything off the main path.
          items:
            type: object
            required: [when, then]
            properties:
              when: {type: string, description: "The step, and what happens there."}
              then: {type: string, description: "What they see, what is kept, and the way on."}
