type: object
additionalProperties: false
required: [parts, contracts, walkthrough]
properties:
  parts:
    type: array
    description: The parts that are new or that change.
    items:
      type: object
      required: [path, responsibility]
      properties:
        path: {type: string, description: Where it lives or will live.}
        responsibility: {type: string, description: "Its one job, and the data that it owns."}
  contracts:
    type: array
    description: How the parts call each other.
    items:
      type: object
      required: [name, shape, on_failure]
      properties:
        name: {type: string, description: The caller and the part that it calls.}
        shape: {type: string, description: "The signature, route or message."}
        on_failure: {type: string, description: What the caller sees when it fails.}
  walkthrough:
    type: array
    description: "The main operation, step by step."
    items: {type: string}
