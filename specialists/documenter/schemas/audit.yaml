type: object
additionalProperties: false
required: [summary, outdated]
properties:
  summary: {type: string, minLength: 1, description: "What users can see of the change, and where you looked."}
  outdated:
    type: array
    x-ids: D
    description: "Statements that are false, the most misleading first."
    items:
      type: object
      required: [file, line, says, truth]
      properties:
        file: {type: string, description: The doc.}
        line: {type: integer, description: The line of the statement.}
        says: {type: string, description: Its words.}
        truth: {type: string, description: "What the code does, with its file and line."}
  missing:
    type: array
    description: What users need and cannot find.
    items:
      type: object
      required: [path, needs]
      properties:
        path: {type: string, description: The page where it belongs.}
        needs: {type: string, description: "What it must say, and the code to take that from."}
