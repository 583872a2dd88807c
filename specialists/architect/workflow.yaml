modes:
  default:
    [context, recall, structure, constraints, options, claims, second-look, decision, system-design,
     migration, risks, amend, document]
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
    nearby_only: true
    output: architect/structure
  - name: constraints
    skill: steps/constraints.md
    brief: all
    inputs: [architect/structure, pm/spec]
    reference_skills: [likely-files, scope-definition]
    output: architect/constraints
    schema: schemas/constraints.yaml
  - name: options
    skill: steps/options.md
    brief: all
    complexity: [standard, complex]
    inputs: [architect/constraints, researcher/recommendation]
    output: architect/options
    schema: schemas/options.yaml
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    output: architect/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/spec]
    output: architect/second-look
  - name: decision
    skill: steps/decision.md
    brief: all
    model: strong
    inputs:
      - architect/constraints
      - architect/options
      - researcher/recommendation
      - architect/claims
      - architect/second-look
    output: architect/adr
    schema: schemas/adr.yaml
    recall: true
  - name: system-design
    skill: steps/system-design.md
    brief: all
    complexity: [complex]
    inputs: [architect/constraints, architect/adr]
    output: architect/system-design
    schema: schemas/system-design.yaml
    recall: true
  - name: migration
    skill: steps/migration.md
    brief: all
    complexity: [complex]
    inputs: [architect/constraints, architect/system-design]
    output: architect/migration
    schema: schemas/migration.yaml
  - name: risks
    skill: steps/risks.md
    brief: all
    complexity: [complex]
    inputs: [architect/adr, architect/system-design, architect/migration]
    output: architect/risks
    schema: schemas/risks.yaml
  - name: amend
    skill: steps/amend.md
    brief: all
    complexity: [complex]
    inputs: [architect/adr, architect/system-design, architect/migration, architect/risks]
    output: architect/adr
    schema: schemas/adr.yaml
    recall: true
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs:
      - architect/constraints
      - architect/options
      - architect/adr
      - architect/system-design
      - architect/migration
      - architect/risks
      - architect/claims
      - architect/second-look
    output: architect/document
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
