modes:
  scan: [inventory]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: inventory
    probe: ux-inventory
    nearby_only: true
    output: ux/inventory
  - name: feature-brief
    skill: steps/feature-brief.md
    brief: all
    inputs: [pm/spec, architect/adr]
    reference_skills: [likely-files, scope-definition]
    output: ux/feature-brief
    schema: schemas/feature-brief.yaml
  - name: design-tokens
    skill: steps/design-tokens.md
    brief: all
    complexity: [complex]
    model: fast
    inputs: [ux/inventory, ux/feature-brief]
    output: ux/design-tokens
    schema: schemas/design-tokens.yaml
  - name: information-architecture
    skill: steps/information-architecture.md
    brief: all
    complexity: [complex]
    inputs: [ux/feature-brief, pm/spec]
    output: ux/information-architecture
    schema: schemas/information-architecture.yaml
  - name: user-flows
    skill: steps/user-flows.md
    brief: all
    complexity: [standard, complex]
    inputs: [ux/feature-brief, ux/information-architecture, pm/spec, architect/adr]
    output: ux/user-flows
    schema: schemas/user-flows.yaml
  - name: content-design
    skill: steps/content-design.md
    brief: all
    complexity: [complex]
    inputs: [ux/feature-brief, ux/information-architecture, ux/user-flows]
    output: ux/content
    schema: schemas/content.yaml
  - name: component-mapping
    skill: steps/component-mapping.md
    brief: all
    complexity: [standard, complex]
    inputs: [ux/inventory, ux/feature-brief, ux/user-flows, ux/design-tokens]
    output: ux/components
    schema: schemas/components.yaml
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    output: ux/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/spec, architect/adr]
    output: ux/second-look
  - name: design-critique
    skill: steps/design-critique.md
    brief: all
    complexity: [complex]
    inputs:
      - ux/feature-brief
      - ux/design-tokens
      - ux/user-flows
      - ux/content
      - ux/components
      - pm/spec
      - ux/claims
      - ux/second-look
    output: ux/critique
    schema: schemas/critique.yaml
  - name: ux-handoff
    skill: steps/ux-handoff.md
    brief: all
    inputs:
      - ux/inventory
      - ux/feature-brief
      - ux/design-tokens
      - ux/information-architecture
      - ux/user-flows
      - ux/content
      - ux/components
      - ux/critique
      - pm/spec
      - architect/adr
      - ux/claims
      - ux/second-look
    output: ux/handoff
    schema: schemas/handoff.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs:
      - ux/feature-brief
      - ux/user-flows
      - ux/content
      - ux/components
      - ux/handoff
      - ux/claims
      - ux/second-look
    output: ux/document
