type: object
additionalProperties: false
required: [options]
properties:
  options:
    type: array
    x-ids: O
    minItems: 1
    description: The ways to answer the question.
    items:
      type: object
      required: [name, approach, gains, costs, right_when]
      properties:
        name: {type: string, description: A few words.}
        approach: {type: string, description: "What would be built or moved, and where."}
        gains: {type: string, description: What it does better than the others.}
        costs: {type: string, description: "Constraints strained, upkeep, and the way back out."}
        right_when: {type: string, description: The circumstance in which it wins.}
  excluded:
    type: array
    description: "Ways that a constraint rules out altogether, each with that constraint."
    items: {type: string}
