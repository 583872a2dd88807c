modes:
  scan: [links]
  review: [context, links, audit]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: links
    probe: documenter-links
    inputs: [developer/implementation]  # so that it sees the docs after the edits
    output: documenter/links
  - name: audit
    skill: steps/audit.md
    inputs: [documenter/links, developer/implementation, architect/adr]
    reference_skills: [likely-files]
    output: documenter/audit
    schema: schemas/audit.yaml
  - name: rewrite
    skill: steps/rewrite.md
    writes: true
    inputs: [documenter/audit, developer/implementation]
    output: documenter/docs
    schema: schemas/docs.yaml
