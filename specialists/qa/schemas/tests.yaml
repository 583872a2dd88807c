type: object
additionalProperties: false
required: [summary]
properties:
  summary: {type: string, minLength: 1, description: "Which cases now have tests, by id."}
  left_out:
    type: array
    description: "Cases that were not automated, each with its reason."
    items: {type: string}
  blocked:
    type: string
    description: Usually left out. The bug in the product that a correct test exposes.
