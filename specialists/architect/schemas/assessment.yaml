type: object
additionalProperties: false
required: [summary, constraints]
properties:
  summary: {type: string, minLength: 1, description: "What must change, and what makes it that size."}
  complexity:
    type: string
    enum: [simple, standard, complex]
    description: Only if the code shows that the given one is wrong.
  constraints:
    type: array
    description: What is true today and must stay true.
    items:
      type: object
      required: [title, file, line]
      properties:
        title: {type: string, description: "The constraint, and who relies on it."}
        file: {type: string, description: Path from the repository root.}
        line: {type: integer, description: The line that shows it.}
