type: object
properties:
  summary: {type: string, description: "What the tests show, in a sentence."}
  tests:
    type: array
    description: "The tests behind each criterion, old or new, held back or not."
    items:
      type: object
      required: [criterion, file, name]
      properties:
        criterion: {type: string, description: "An id from the spec, such as AC1."}
        file: {type: string, description: Path from the repository root.}
        name: {type: string, description: The test's name or title as written in that file.}
  held_back:
    type: array
    description: The new test files that the builder is not to see.
    items: {type: string}
  untested:
    type: array
    description: The criteria that no automated test can show.
    items:
      type: object
      required: [criterion, why]
      properties:
        criterion: {type: string, description: An id from the spec.}
        why: {type: string, description: "The reason, and how to check it by hand."}
  blocked:
    type: string
    description: Usually left out. What is wrong with the spec, for a person to settle.
