type: object
additionalProperties: false
required: [summary, covered]
properties:
  summary: {type: string, minLength: 1, description: "What was added, and any bug that it exposed."}
  covered:
    type: array
    description: The test behind each criterion.
    items:
      type: object
      required: [criterion, file, line]
      properties:
        criterion: {type: string, description: An id from the spec.}
        file: {type: string, description: The test's file.}
        line: {type: integer, description: Where the test starts.}
  untested:
    type: array
    description: "Criteria that no automated test can show, and how to check them by hand."
    items: {type: string}
