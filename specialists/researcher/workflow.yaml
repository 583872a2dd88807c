modes:
  scan: [dependencies]
  quick: [context, recall, dependencies, recommend, document]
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
    brief: all
    complexity: [standard, complex]
    inputs: [researcher/dependencies, pm/requirements]
    reference_skills: [likely-files]
    output: researcher/evidence
    schema: schemas/evidence.yaml
  - name: claims
    skill: steps/claims.md
    role: claims
    brief: all
    complexity: [standard, complex]
    output: researcher/claims
  - name: second-look
    skill: steps/second-look.md
    role: second-look
    complexity: [standard, complex]
    inputs: [pm/requirements]
    output: researcher/second-look
  - name: recommend
    skill: steps/recommend.md
    brief: all
    inputs:
      - researcher/dependencies
      - researcher/evidence
      - pm/requirements
      - researcher/claims
      - researcher/second-look
    output: researcher/recommendation
    schema: schemas/recommendation.yaml
  - name: document
    skill: steps/document.md
    role: document
    brief: all
    model: strong
    inputs:
      - researcher/evidence
      - researcher/recommendation
      - researcher/claims
      - researcher/second-look
    output: researcher/document
