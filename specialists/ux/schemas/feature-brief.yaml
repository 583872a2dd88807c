type: object
additionalProperties: false
required: [person, today, success, scope]  # the scope-definition skill supplies `scope`
properties:
  person: {type: string, minLength: 1, description: "Who comes to this, in what situation, and for what."}
  today: {type: string, description: "The kind of interface, its files, and what they must do now."}
  success: {type: string, description: What they can do afterwards.}
  limits:
    type: array
    description: What the design must live with. Mark any that is a guess.
    items: {type: string}
  questions:
    type: array
    description: Usually left out. Any question here stops the work until a person answers.
    items: {type: string}
