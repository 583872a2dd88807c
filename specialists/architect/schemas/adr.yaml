type: object
additionalProperties: false
required: [title, context, decision, consequences]
properties:
  title: {type: string, minLength: 1, description: The decision in one line.}
  context: {type: string, description: "The problem, and the constraints that settled it."}
  decision: {type: string, minLength: 1, description: "What will be done, where, and why."}
  rules:
    type: array
    description: What any implementation must keep to.
    items: {type: string}
  plan:
    type: array
    description: "The stages in which it ships, if there is more than one."
    items: {type: string}
  consequences:
    type: array
    description: "What gets better, and what gets worse."
    items: {type: string}
  rejected:
    type: array
    description: "Each other option, and why it lost."
    items: {type: string}
  revisit_when: {type: string, description: The event that should reopen the decision.}
