modes:
  default: [context, recall, gaps, test-plan, write-tests]
  scan: [gaps]
  plan: [context, gaps, claims, second-look, test-plan, document]
  critique: [context, critique]
  review: [context, diff, review]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: gaps
    probe: qa-gaps
    nearby_only: true
    inputs: [developer/implementation]  # so that it sees the tests after the edits
    output: qa/gaps
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    inputs: [qa/gaps, pm/spec, developer/spec, developer/implementation]
    reference_skills: [likely-files]
    output: qa/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/spec, developer/spec]
    output: qa/second-look
  - name: test-plan
    skill: steps/test-plan.md
    brief: all
    inputs:
      - qa/gaps
      - pm/spec
      - developer/spec
      - developer/implementation
      - qa/claims
      - qa/second-look
    reference_skills: [likely-files]
    output: qa/test-plan
    schema: schemas/test-plan.yaml
    recall: true
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs: [qa/test-plan, qa/claims, qa/second-look]
    output: qa/document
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
