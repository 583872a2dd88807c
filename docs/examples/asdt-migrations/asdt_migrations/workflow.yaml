modes:
  default: [context, scan, review]
  scan: [scan]
  review: [context, scan, review]
  design: [context, design]
steps:
  - name: context
    inline: platform-context
  - name: scan
    probe: migrations-scan
  - name: design
    skill: steps/design.md
  - name: review
    skill: steps/review.md
    inputs: [migrations/scan]
    schema: schemas/review.yaml
