steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: investigate
    skill: steps/investigate.md
    complexity: [standard, complex]
    inputs: [pm/requirements]
    reference_skills: [likely-files]
    output: researcher/evidence
    schema: schemas/evidence.yaml
  - name: recommend
    skill: steps/recommend.md
    inputs: [researcher/evidence, pm/requirements]
    output: researcher/recommendation
    schema: schemas/recommendation.yaml
