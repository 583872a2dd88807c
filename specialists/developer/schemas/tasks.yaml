type: object
additionalProperties: false
required: [tasks]
properties:
  tasks:
    type: array
    x-ids: T
    description: In the order to do them.
    items:
      type: object
      required: [title, paths, criteria, check]
      properties:
        title: {type: string, description: What works once it is done.}
        paths: {type: array, items: {type: string}, description: The files that it touches.}
        criteria: {type: array, items: {type: string}, description: Ids from the spec.}
        check: {type: string, description: What fails before it and passes after it.}
