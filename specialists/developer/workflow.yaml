modes:
  default: [context, recall, explore, spec, design, tasks, implement, test]
  plan: [context, recall, explore, spec, claims, second-look, design, tasks, document]
  subtasks: [context, recall, subtasks]
  reproduce: [context, reproduce]
  build: [context, recall, implement]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: explore
    skill: steps/explore.md
    brief: all
    inputs: [architect/adr]
    reference_skills: [likely-files]
    output: developer/exploration
    schema: schemas/exploration.yaml
  - name: spec
    skill: steps/spec.md
    brief: all
    inputs:
      - developer/exploration
      - pm/spec
      - researcher/recommendation
      - architect/adr
      - security/hardening
      - ux/handoff
    reference_skills: [scope-definition]
    output: developer/spec
    schema: schemas/spec.yaml
    recall: true
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    output: developer/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/spec, architect/adr]
    output: developer/second-look
  - name: design
    skill: steps/design.md
    brief: all
    complexity: [standard, complex]
    inputs:
      - developer/exploration
      - developer/spec
      - architect/adr
      - developer/claims
      - developer/second-look
    output: developer/design
    schema: schemas/design.yaml
    recall: true
  - name: tasks
    skill: steps/tasks.md
    brief: all
    complexity: [complex]
    inputs: [developer/spec, developer/design]
    output: developer/tasks
    schema: schemas/tasks.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs:
      - developer/exploration
      - developer/spec
      - developer/design
      - developer/tasks
      - developer/claims
      - developer/second-look
    output: developer/document
  - name: subtasks
    skill: steps/subtasks.md
    inputs: [pm/spec]
    reference_skills: [likely-files]
    output: developer/subtasks
    schema: schemas/subtasks.yaml
  - name: reproduce
    skill: steps/reproduce.md
    writes: true
    reference_skills: [likely-files]
    output: developer/reproduction
    schema: schemas/reproduction.yaml
  - name: implement
    skill: steps/implement.md
    writes: true
    inputs:
      - developer/exploration
      - developer/spec
      - developer/design
      - developer/tasks
      - architect/adr
      - security/scan
      - security/hardening
      - ux/handoff
    reference_skills: [code-generation]
    output: developer/implementation
    schema: schemas/implementation.yaml
  - name: test
    skill: steps/test.md
    when: tdd
    writes: true
    inputs: [developer/exploration, developer/spec, developer/implementation]
    reference_skills: [code-generation]
    output: developer/tests
    schema: schemas/tests.yaml
