type: object
additionalProperties: false
required: [cause, approach]
properties:
  cause: {type: string, minLength: 1, description: "Why the attempts failed, and what shows it."}
  approach: {type: string, minLength: 1, description: What to do instead.}
  files:
    type: array
    description: "Files outside the scope that it needs. A person approves their edits."
    items: {type: string}
  blocked:
    type: string
    description: Usually left out. What only a person can decide or mend.
