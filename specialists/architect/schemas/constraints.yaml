type: object
additionalProperties: false
required: [question, today, constraints, scope]  # the scope-definition skill supplies `scope`
properties:
  question: {type: string, minLength: 1, description: The one thing to decide.}
  today: {type: string, description: "How this part works now, with its real module names."}
  constraints:
    type: array
    x-ids: K
    description: Facts that rule options out.
    items:
      type: object
      required: [constraint]
      properties:
        constraint: {type: string, description: "The fact, and what it rules out."}
        file: {type: string, description: The file that shows it. Left out if the request does.}
        line: {type: integer, description: The line that shows it.}
  assumptions:
    type: array
    description: What you took as given without evidence.
    items: {type: string}
  questions:
    type: array
    description: Usually left out. Any question here stops the work until a person answers.
    items: {type: string}
