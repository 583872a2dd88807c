modes:
  default:
    [context, recall, structure, constraints, options, decision, system-design, migration, risks, amend]
  scan: [structure]
  assess: [context, recall, structure, assess]
  escalate: [context, recall, diagnose]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: structure
    probe: architect-structure
    output: architect/structure
  - name: constraints
    skill: steps/constraints.md
    brief: {simple: all}
    inputs: [architect/structure, pm/spec]
    reference_skills: [likely-files, scope-definition]
    output: architect/constraints
    schema: schemas/constraints.yaml
  - name: options
    skill: steps/options.md
    complexity: [standard, complex]
    inputs: [architect/constraints, researcher/recommendation]
    output: architect/options
    schema: schemas/options.yaml
  - name: decision
    skill: steps/decision.md
    brief: {simple: all}
    model: strong
    inputs: [architect/constraints, architect/options, researcher/recommendation]
    output: architect/adr
    schema: schemas/adr.yaml
    recall: true
  - name: system-design
    skill: steps/system-design.md
    complexity: [complex]
    inputs: [architect/constraints, architect/adr]
    output: architect/system-design
    schema: schemas/system-design.yaml
    recall: true
  - name: migration
    skill: steps/migration.md
    complexity: [complex]
    inputs: [architect/constraints, architect/system-design]
    output: architect/migration
    schema: schemas/migration.yaml
  - name: risks
    skill: steps/risks.md
    complexity: [complex]
    inputs: [architect/adr, architect/system-design, architect/migration]
    output: architect/risks
    schema: schemas/risks.yaml
  - name: amend
    skill: steps/amend.md
    complexity: [complex]
    inputs: [architect/adr, architect/system-design, architect/migration, architect/risks]
    output: architect/adr
    schema: schemas/adr.yaml
    recall: true
  - name: assess
    skill: steps/assess.md
    inputs: [architect/structure]
    reference_skills: [likely-files]
    output: architect/assessment
    schema: schemas/assessment.yaml
  - name: diagnose
    skill: steps/diagnose.md
    model: strong
    output: architect/diagnosis
    schema: schemas/diagnosis.yaml
