type: object
additionalProperties: false
required: [summary, stages]
properties:
  summary: {type: string, minLength: 1, description: "What must be carried over, if anything."}
  stages:
    type: array
    x-ids: M
    description: In the order that they ship.
    items:
      type: object
      required: [title, change, proof, way_back]
      properties:
        title: {type: string, description: A few words.}
        change: {type: string, description: What ships.}
        proof: {type: string, description: What shows that it worked.}
        way_back: {type: string, description: "How to undo it, or that it cannot be undone."}
