type: object
additionalProperties: false
required: [summary, tokens]
properties:
  summary: {type: string, minLength: 1, description: How the project styles things.}
  tokens:
    type: array
    description: The existing tokens that this feature needs.
    items:
      type: object
      required: [name, use, file, line]
      properties:
        name: {type: string, description: As the code spells it.}
        value: {type: string, description: Its default value. Left out for a library's class.}
        use: {type: string, description: Its job in this feature.}
        file: {type: string, description: "Where it is defined or, if a library's, used."}
        line: {type: integer, description: The line in that file.}
  gaps:
    type: array
    description: "Needs that no token meets, each with the nearest value."
    items: {type: string}
