type: object
additionalProperties: false
required: [summary]
properties:
  summary: {type: string, minLength: 1, description: "What the edits do, as for a commit message."}
  deviations:
    type: array
    description: "Criteria left unmet and departures from the plan, each with its reason."
    items: {type: string}
  blocked:
    type: string
    description: Usually left out. Why the work cannot go on without a person.
