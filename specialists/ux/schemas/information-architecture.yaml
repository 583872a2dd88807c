type: object
additionalProperties: false
required: [summary, views]
properties:
  summary: {type: string, minLength: 1, description: "Where the feature lives, and why there."}
  views:
    type: array
    description: The views or commands that are new or that change.
    items:
      type: object
      required: [name, address, ways_in, contents]
      properties:
        name: {type: string, description: As the person sees it.}
        address: {type: string, description: "Its route or command, and who may use it."}
        ways_in: {type: array, items: {type: string}, description: How people get there.}
        contents: {type: array, items: {type: string}, description: The most important first.}
  terms:
    type: array
    description: "The one word for each concept, and the synonyms to avoid."
    items: {type: string}
