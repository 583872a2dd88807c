type: object
additionalProperties: false
required: [question, needs, candidates, checked, recalled]
properties:
  question: {type: string, minLength: 1, description: What has to be found out.}
  needs: {type: array, items: {type: string}, description: What this project requires of an answer.}
  candidates: {type: array, items: {type: string}, description: The options or possible causes.}
  checked:
    type: array
    description: Facts that you read just now.
    items:
      type: object
      required: [claim, file]
      properties:
        claim: {type: string, description: The fact.}
        file: {type: string, description: "Where you read it, from the repository root."}
        line: {type: integer, description: The line that shows it. Left out for a file elsewhere.}
  recalled:
    type: array
    description: What you believe and could not check here.
    items:
      type: object
      required: [claim, how_to_check]
      properties:
        claim: {type: string, description: The belief.}
        how_to_check: {type: string, description: A command or a short experiment.}
