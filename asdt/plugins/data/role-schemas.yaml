# The schema of the answer to a step with each `role`.
claims:
  required: [draft, claims]
  properties:
    draft: {type: string, minLength: 1, maxLength: 100000, contentMediaType: text/markdown, description: Your whole answer.}
    claims: &claims
      type: array
      maxItems: 40
      description: What the advice rests on. They may have eight different commands in all.
      items:
        type: object
        additionalProperties: false
        required: [name, claim]
        properties:
          name: {type: string, pattern: "^[a-z0-9][a-z0-9-]{0,59}$", examples: [lost-on-crash], description: A short label.}
          claim: {type: string, description: "The fact, in one plain sentence that the user could read alone."}
          file: {type: string, description: From the repository root.}
          line: {type: integer, description: The line that shows it.}
          run: {type: string, description: "A shell command that shows it. With only `expect`, the last one given is used."}
          expect: {type: string, description: Text on one line of its output.}
          exit_code: {type: integer, description: Only if it should not be 0.}
    scripts: &scripts
      type: array
      maxItems: 12
      description: New files that the commands need.
      items:
        type: object
        additionalProperties: false
        required: [path, text]
        properties:
          path: {type: string, description: From the repository root.}
          text: {type: string, contentMediaType: text/plain, description: Its content.}
second-look:
  required: [summary, claims]
  properties:
    summary: {type: string, minLength: 1, contentMediaType: text/markdown, description: Your answer.}
    claims: *claims
    scripts: *scripts
    sound: {type: array, items: {type: string}, description: What you suspected and found to be fine.}
document:
  required: [markdown]
  properties:
    markdown: {type: string, minLength: 1, maxLength: 100000, contentMediaType: text/markdown, description: The document.}
    claims: {<<: *claims, description: "Only new ones, or one corrected under its old name."}
    scripts: *scripts
