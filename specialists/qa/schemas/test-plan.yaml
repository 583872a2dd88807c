type: object
additionalProperties: false
required: [summary, cases]
properties:
  summary: {type: string, minLength: 1, description: "What is tested already, and where the risk lies."}
  cases:
    type: array
    x-ids: TC
    description: "The missing cases, the most important first."
    items:
      type: object
      required: [title, level, given, then]
      properties:
        title: {type: string, description: The fault that it would catch.}
        level: {type: string, enum: [unit, integration, end-to-end, manual], description: The lowest that works.}
        given: {type: string, description: The literal set-up and input.}
        then: {type: string, description: "The exact result, and where that expectation comes from."}
        path: {type: string, description: The test file that it belongs in.}
  suspected_bugs:
    type: array
    description: Where reading the code suggests that a case will fail.
    items:
      type: object
      required: [title, file, line]
      properties:
        title: {type: string, description: The input and the wrong result.}
        file: {type: string, description: Path from the repository root.}
        line: {type: integer, description: The line that is at fault.}
