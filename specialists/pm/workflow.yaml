modes:
  default: [context, recall, requirements, write-spec]
  gather: [context, recall, requirements]
  write: [context, recall, write-spec]
  revise: [context, revise-spec]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: requirements
    skill: steps/requirements.md
    brief: {simple: all}
    reference_skills: [likely-files, scope-definition]
    output: pm/requirements
    schema: schemas/requirements.yaml
    recall: true
  - name: write-spec
    skill: steps/write-spec.md
    brief: {simple: all}
    inputs: [pm/requirements]
    carries:
      - pm/requirements#criteria
      - pm/requirements#open_questions
      - pm/requirements#scope.out as non_goals
    output: pm/spec
    schema: schemas/spec.yaml
  - name: revise-spec
    skill: steps/revise-spec.md
    inputs: [pm/spec, qa/critique]
    output: pm/spec
    schema: schemas/spec.yaml
