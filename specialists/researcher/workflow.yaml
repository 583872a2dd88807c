modes:
  scan: [dependencies]
  quick: [context, recall, dependencies, recommend]
steps:
  - name: context
    inline: platform-context
  - name: recall
    inline: knowledge-recall
  - name: dependencies
    probe: researcher-dependencies
    output: researcher/dependencies
  - name: investigate
    skill: steps/investigate.md
    complexity: [standard, complex]
    inputs: [researcher/dependencies, pm/requirements]
    reference_skills: [likely-files]
    output: researcher/evidence
    schema: schemas/evidence.yaml
  - name: recommend
    skill: steps/recommend.md
    inputs: [researcher/dependencies, researcher/evidence, pm/requirements]
    output: researcher/recommendation
    schema: schemas/recommendation.yaml
