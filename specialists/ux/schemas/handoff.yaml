type: object
additionalProperties: false
required: [summary, views, checks]
properties:
  summary: {type: string, minLength: 1, description: "What is being built, and for whom."}
  views:
    type: array
    description: Each view or command that is new or that changes.
    items:
      type: object
      required: [name, components, behaviour, states]
      properties:
        name: {type: string, description: "Its name, and its route or command."}
        components:
          type: array
          description: "What is on it, in order."
          items:
            type: object
            required: [name, use]
            properties:
              name: {type: string, description: "As the code spells it, or `new:` and a name."}
              use: {type: string, description: "Its props, tokens and exact words."}
              file: {type: string, description: Where it is defined or used. Left out if new.}
              line: {type: integer, description: The line in that file.}
        behaviour: {type: array, items: {type: string}, description: Each action and its result.}
        states: {type: array, items: {type: string}, description: Each state and its exact words.}
        accessibility: {type: string, description: "Focus, names and announcements."}
  departures:
    type: array
    description: "Where this differs from the spec, and why."
    items: {type: string}
  checks:
    type: array
    description: What a person can try in order to see that it was built right.
    items: {type: string}
