type: object
additionalProperties: false
required: [components]
properties:
  components:
    type: array
    description: What each part of the flows is built from.
    items:
      type: object
      required: [name, status, use]
      properties:
        name: {type: string, description: As the code spells it.}
        status: {type: string, enum: [existing, extended, new], description: The work it needs.}
        use: {type: string, description: "The steps and states it serves, with props or changes."}
        file: {type: string, description: Where it is defined or used. Left out for a new one.}
        line: {type: integer, description: The line in that file.}
