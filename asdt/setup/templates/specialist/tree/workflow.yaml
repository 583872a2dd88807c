# A starting point in the shape of the bundled specialists. `asdt check` tries it after each edit.
steps:
  - name: context
    inline: platform-context  # the stacks, the commands and AGENTS.md
  - name: claims
    skill: steps/claims.md
    role: claims  # asdt runs their experiments
    brief: all  # steps with one name here are answered together, up to a second look
    complexity: [standard, complex]
    reference_skills: [likely-files]
  - name: second-look
    skill: steps/second-look.md
    role: second-look  # it never sees the first answer
    complexity: [standard, complex]
  - name: review
    skill: steps/review.md
    brief: all
    # Add what others decided, such as architect/adr. `asdt show ID` lists their keys.
    inputs: [${id}/claims, ${id}/second-look]
    reference_skills: [likely-files]
    output: ${id}/review
    schema: schemas/review.yaml
  - name: document
    skill: steps/document.md
    role: document  # what the user reads
    brief: all
    inputs: [${id}/review, ${id}/claims, ${id}/second-look]
