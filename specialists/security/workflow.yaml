modes:
  scan: [scan]
  review: [context, scan, owasp-review]
  design: [context, recall, threat-model, hardening]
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
    complexity: [standard, complex]
    inputs: [security/scan, pm/spec, architect/adr]
    reference_skills: [threat-modeling]
    output: security/threats
    schema: schemas/threats.yaml
  - name: owasp-review
    skill: steps/owasp-review.md
    brief: {simple: all}
    model: strong
    inputs: [security/scan, security/threats]
    reference_skills: [likely-files]
    output: security/findings
    schema: schemas/findings.yaml
  - name: hardening
    skill: steps/hardening.md
    brief: {simple: all}
    inputs: [security/threats, security/findings, pm/spec, architect/adr]
    skip_without: [security/threats#threats, security/findings#findings]
    output: security/hardening
    schema: schemas/hardening.yaml
