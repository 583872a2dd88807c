type: object
additionalProperties: false
required: [summary, places]
properties:
  summary: {type: string, minLength: 1, description: "How it works today and, for a bug, the cause."}
  places:
    type: array
    description: The code that must change or must keep working, and its tests.
    items:
      type: object
      required: [file, line, why]
      properties:
        file: {type: string, description: Path from the repository root.}
        line: {type: integer, description: Where the relevant code starts.}
        why: {type: string, description: "What it does, and how it bears on the request."}
  conventions:
    type: array
    description: Local patterns and helpers that the change should follow or reuse.
    items: {type: string}
