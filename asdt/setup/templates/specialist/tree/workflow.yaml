# A starting point in the shape of the bundled specialists. `asdt check` tries it after each edit.
modes:
  default: [context, ${scan}claims, second-look, review, document]
${scan_mode}  review: [context, ${scan}review]  # judges a diff, in `asdt review` and `asdt deliver`
  design: [context, ${id}-design]  # advises on a delivery's spec
steps:
  - name: context
    inline: platform-context  # the stacks, the commands and AGENTS.md
${scan_step}  - name: ${id}-design  # it shares a brief with other specialists' steps
    skill: steps/design.md
    output: ${id}/design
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
    inputs: [${scan_input}${id}/claims, ${id}/second-look]
    reference_skills: [likely-files]
    output: ${id}/review
    schema: schemas/review.yaml
  - name: document
    skill: steps/document.md
    role: document  # what the user reads
    brief: all
    inputs: [${id}/review, ${id}/claims, ${id}/second-look]
