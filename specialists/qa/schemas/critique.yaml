type: object
additionalProperties: false
required: [summary, faults]
properties:
  summary: {type: string, minLength: 1, description: Whether someone could build from it.}
  faults:
    type: array
    x-ids: Q
    description: Blocking ones first.
    items:
      type: object
      required: [title, blocking, quote, mend]
      properties:
        title: {type: string, description: What a builder or tester would get wrong.}
        blocking: {type: boolean, description: Whether it must be mended before building.}
        quote: {type: string, description: "The words at fault, or where they are missing."}
        case: {type: string, description: "The input and the wrong result, where there is one."}
        mend: {type: string, description: The sentence to put there.}
