type: object
additionalProperties: false
required: [voice, strings]
properties:
  voice: {type: string, description: "The product's conventions, and where its strings are kept."}
  strings:
    type: array
    description: Every string that the flows need.
    items:
      type: object
      required: [where, text]
      properties:
        where: {type: string, description: "The view, the element and the state."}
        text: {type: string, description: The exact words.}
        key: {type: string, description: "Its translation key, if the project has keys."}
