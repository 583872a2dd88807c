modes:
  scan: [links]
  review: [context, links, claims, second-look, audit, document]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: links
    probe: documenter-links
    inputs: [developer/implementation]  # so that it sees the docs after the edits
    output: documenter/links
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    inputs: [documenter/links, developer/implementation]
    reference_skills: [likely-files]
    output: documenter/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [developer/implementation]
    output: documenter/second-look
  - name: audit
    skill: steps/audit.md
    brief: all
    inputs:
      - documenter/links
      - developer/implementation
      - architect/adr
      - documenter/claims
      - documenter/second-look
    reference_skills: [likely-files]
    output: documenter/audit
    schema: schemas/audit.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs: [documenter/audit, documenter/claims, documenter/second-look]
    output: documenter/document
  - name: rewrite
    skill: steps/rewrite.md
    writes: true
    inputs: [documenter/audit, developer/implementation]
    output: documenter/docs
    schema: schemas/docs.yaml
