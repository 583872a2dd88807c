# A starting point with one model step. `asdt check` tries it after each edit.
steps:
  - name: context
    inline: platform-context  # the stacks, the commands and AGENTS.md
  - name: review
    skill: steps/review.md
    inputs: []  # what others decided, such as architect/adr; `asdt show ID` lists their keys
    reference_skills: [likely-files]
    output: ${id}/review
    schema: schemas/review.yaml
