modes:
  default: [context, recall, gaps, test-plan, write-tests]
  scan: [gaps]
  plan: [context, gaps, test-plan]
  critique: [context, critique]
  review: [context, diff, review]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: gaps
    probe: qa-gaps
    inputs: [developer/implementation]  # so that it sees the tests after the edits
    output: qa/gaps
  - name: test-plan
    skill: steps/test-plan.md
    inputs: [qa/gaps, pm/spec, developer/spec, developer/implementation]
    reference_skills: [likely-files]
    output: qa/test-plan
    schema: schemas/test-plan.yaml
    recall: true
  - name: write-tests
    skill: steps/write-tests.md
    writes: true
    inputs: [qa/test-plan, developer/implementation]
    output: qa/tests
    schema: schemas/tests.yaml
  - name: critique
    skill: steps/critique.md
    inputs: [pm/spec]
    output: qa/critique
    schema: schemas/critique.yaml
  - name: diff
    probe: qa-diff
    inputs: [developer/implementation]  # so that it is taken after the edits
    follows_edits: true
    output: qa/diff
  - name: review
    skill: steps/review.md
    model: strong
    inputs: [qa/diff, pm/spec, developer/spec, developer/implementation]
    output: qa/review
    schema: schemas/review.yaml
