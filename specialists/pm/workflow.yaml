modes:
  default: [context, recall, requirements, claims, second-look, write-spec, document]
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
    brief: all
    reference_skills: [likely-files, scope-definition]
    output: pm/requirements
    schema: schemas/requirements.yaml
    recall: true
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    output: pm/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    output: pm/second-look
  - name: write-spec
    skill: steps/write-spec.md
    brief: all
    inputs: [pm/requirements, pm/claims, pm/second-look]
    carries:
      - pm/requirements#criteria
      - pm/requirements#open_questions
      - pm/requirements#scope.out as non_goals
    output: pm/spec
    schema: schemas/spec.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs: [pm/requirements, pm/spec, pm/claims, pm/second-look]
    output: pm/document
  - name: revise-spec
    skill: steps/revise-spec.md
    inputs: [pm/spec, qa/critique]
    output: pm/spec
    schema: schemas/spec.yaml
