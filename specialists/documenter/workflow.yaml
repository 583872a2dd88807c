modes:
  review: [context, audit]
steps:
  - name: context
    inline: platform-context
  - name: audit
    skill: steps/audit.md
    inputs: [developer/implementation, architect/adr]
    reference_skills: [likely-files]
    output: documenter/audit
    schema: schemas/audit.yaml
  - name: rewrite
    skill: steps/rewrite.md
    writes: true
    inputs: [documenter/audit, developer/implementation]
    output: documenter/docs
    schema: schemas/docs.yaml
