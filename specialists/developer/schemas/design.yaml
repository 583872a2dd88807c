type: object
additionalProperties: false
required: [summary, changes]
properties:
  summary: {type: string, minLength: 1, description: "The approach, and the pattern it follows."}
  changes:
    type: array
    description: "Each file to create, edit or delete."
    items:
      type: object
      required: [path, change]
      properties:
        path: {type: string, description: Path from the repository root.}
        change: {type: string, description: "Names, signatures, logic and errors."}
  compatibility:
    type: array
    description: Effects on existing callers and stored data.
    items: {type: string}
