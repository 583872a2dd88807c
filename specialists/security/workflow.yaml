modes:
  scan: [scan]
  review: [context, scan, owasp-review]
  design: [context, recall, threat-model, claims, second-look, hardening, document]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: scan
    probe: security-scan
    output: security/scan
  - name: threat-model
    skill: steps/threat-model.md
    brief: all
    complexity: [standard, complex]
    inputs: [security/scan, pm/spec, architect/adr]
    reference_skills: [threat-modeling]
    output: security/threats
    schema: schemas/threats.yaml
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    inputs: [security/scan]
    reference_skills: [likely-files]
    output: security/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/spec, architect/adr]
    output: security/second-look
  - name: owasp-review
    skill: steps/owasp-review.md
    brief: all
    model: strong
    inputs: [security/scan, security/threats, security/claims, security/second-look]
    reference_skills: [likely-files]
    output: security/findings
    schema: schemas/findings.yaml
  - name: hardening
    skill: steps/hardening.md
    brief: all
    inputs:
      - security/threats
      - security/findings
      - pm/spec
      - architect/adr
      - security/claims
      - security/second-look
    skip_without: [security/threats#threats, security/findings#findings]
    output: security/hardening
    schema: schemas/hardening.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs:
      - security/threats
      - security/findings
      - security/hardening
      - security/claims
      - security/second-look
    output: security/document
