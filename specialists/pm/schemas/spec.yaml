type: object
additionalProperties: false
required: [title, summary, rules, criteria, non_goals]
properties:
  title: {type: string, minLength: 1, description: What a person will be able to do.}
  summary: {type: string, description: "The problem, and the behaviour that solves it."}
  kind:
    type: string
    enum: [feature, fix, refactoring, documentation, tests]
    description: "A fix corrects existing behaviour, and a refactoring changes none. It decides what proves the work."
  rules:
    type: array
    x-ids: R
    description: "Limits, defaults, permissions and precedence."
    items:
      type: object
      required: [rule]
      properties:
        rule: {type: string, description: One decision that the criteria do not already state.}
  example: {type: string, description: "One case with real values, from start to finish."}
  criteria:
    type: array
    x-ids: AC
    description: The acceptance criteria.
    items:
      type: object
      required: [given, then, priority]
      properties:
        given: {type: string, description: "A concrete situation, and what someone does in it."}
        then: {type: string, description: The result that can be observed.}
        priority: {type: string, enum: [must, should], description: Whether a release waits for it.}
  non_goals:
    type: array
    description: What this deliberately does not do.
    items: {type: string}
  open_questions:
    type: array
    description: "Each undecided point, with the answer that is assumed for now."
    items: {type: string}
  revisions:
    type: array
    description: "Only when revising: each fault's id, and what was done about it."
    items: {type: string}
