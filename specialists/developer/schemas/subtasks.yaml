type: object
additionalProperties: false
required: [subtasks]
properties:
  subtasks:
    type: array
    x-ids: S
    minItems: 1
    maxItems: 50
    description: They are numbered S1, S2 and so on, in this order.
    items:
      type: object
      required: [title, goal, files, criteria, check]
      properties:
        title: {type: string, minLength: 1, description: As a commit's subject.}
        goal: {type: string, description: "What works afterwards, and where to begin."}
        files:
          type: array
          description: "All that may change: paths from the root, or patterns such as tests/**."
          items: {type: string}
        depends:
          type: array
          description: "Subtasks that must come first, such as S1."
          items: {type: string}
        criteria:
          type: array
          description: "The criteria that it serves, such as AC1. Each belongs to some subtask."
          items: {type: string}
        check:
          type: object
          additionalProperties: false
          required: [kind]
          description: "What proves it, besides the project's validation."
          properties:
            kind:
              type: string
              enum: [validation, command, http, browser, manual]
              description: "With `validation`, the project's own commands are enough."
            command: {type: string, description: "command: it passes with exit code 0."}
            path: {type: string, description: "http, browser: on the project's server, as /login."}
            method: {type: string, description: "http: GET unless given."}
            body: {type: string, description: "http: what is sent."}
            status: {type: integer, description: "http: 200 unless given."}
            actions:
              type: array
              description: "browser: each is `click SELECTOR` or `fill SELECTOR = TEXT`."
              items: {type: string}
            expect: {type: string, description: "Text in the response or page, or what a person should see."}
