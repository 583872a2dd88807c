type: object
additionalProperties: false
required: [summary]
properties:
  summary: {type: string, minLength: 1, description: What the docs say that they did not before.}
  checked:
    type: array
    description: The code behind each new statement.
    items:
      type: object
      required: [claim, file, line]
      properties:
        claim: {type: string, description: The statement.}
        file: {type: string, description: The source file that bears it out.}
        line: {type: integer, description: The line that does.}
  blocked:
    type: string
    description: Usually left out. A failure that only a change to the code could mend.
  doubts:
    type: array
    description: "What could not be checked, and where the code itself looks wrong."
    items: {type: string}
