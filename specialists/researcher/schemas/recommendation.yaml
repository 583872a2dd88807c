type: object
additionalProperties: false
required: [summary, confidence, options, checked, recalled]
properties:
  summary: {type: string, minLength: 1, description: "The answer, and the reason that decides it."}
  confidence: {type: string, enum: [low, medium, high], description: That of its weakest claim.}
  options:
    type: array
    description: The best first.
    items:
      type: object
      required: [name, fit]
      properties:
        name: {type: string, description: The option.}
        fit: {type: string, description: "How it meets the deciding needs, its cost, and when it wins."}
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
