# The shapes of what code writes into payloads, in JSON Schema's words. A model's part is in its
# step's own schema. `properties` implies an object, and all of them are required but the
# `optional` ones. A string is a type's name.

# Fields that asdt adds to a model's answer.
added:
  writes: {changed_files: {items: string}, validation: Validation, held: string}
  role: {experiments: {items: Experiment}}
  claim: {mark: {enum: [observed, read, assumed]}, shown: string, problem: string}

# The types in asdt/payloads.py.
shared:
  DoneItem:
    properties: {status: {enum: [met, unmet]}, evidence: string}
  Answer:  # the base of a model's payloads; a task or a delivery asks for these
    optional: [definition_of_done, self_critique]
    properties: {definition_of_done: {additionalProperties: DoneItem}, self_critique: string}
  Experiment:
    properties: {command: string, ending: string, output: string}
  Validation:
    properties:
      status: {enum: [passed, failed, approved, no changes, no tests, not configured, not trusted]}
      commands:
        items:
          optional: [output, incomplete, baseline_failures, new_failures, only, missing_tests]
          properties:
            command: string
            exit_code: integer
            output: string
            incomplete: string
            baseline_failures: &texts {items: string}
            new_failures: *texts
            only: *texts
            missing_tests: *texts

# Whole payloads, by topic key.
topics:
  delivery/spec:
    properties: {markdown: string}
  delivery/progress:
    properties:
      verified: integer
      total: integer
      subtasks:
        items:
          properties:
            id: string
            title: string
            state: {enum: [pending, verified, unverified, unproven, blocked]}
            depends: *texts
            criteria: *texts
            check: string
            wave: integer
  delivery/qa-report:
    optional: [left_out]
    properties:
      round: integer
      verdict: {enum: ["", APPROVED, NEEDS_REVISION, BLOCKED]}
      summary: string
      reasons: *texts
      since: string
      parts:
        items:
          properties: {name: string, status: string, by: string, detail: string}
      findings:
        items:
          optional: [file, line, evidence, mend, by]
          properties:
            id: string
            title: string
            severity: {enum: [nit, low, medium, high, critical]}
            part: string
            file: string
            line: integer
            evidence: string
            mend: string
            by: string
      left_out:
        items:
          properties: {name: string, reason: string}

  architect/structure:
    properties:
      summary: string
      related:
        items:
          properties: {name: string, depends_on: *texts, used_by: *texts}
      cycles:
        items:
          properties:
            <<: &finding
              title: string
              severity: &severity {enum: [low, medium, high, critical]}
              file: string
              line: integer
            loop: *texts
      parts:
        items:
          properties: {name: string, depends_on: *texts, used_by_parts: integer}
      two_way:
        items:
          properties: {title: string, rarer_direction: string}
      most_depended_on: &imported
        items:
          properties: {name: string, imported_by: integer}
      hot_spots: &explained
        items:
          properties: {name: string, why: string}
      change_together: *explained
      not_read: *texts
      left_out: &counts {additionalProperties: integer}
  documenter/links:
    properties:
      summary: string
      broken:
        items:
          optional: [likely, also_at]
          properties: {<<: *finding, likely: string, also_at: *texts}
      docs: *texts
      not_read: *texts
      left_out: *counts
  qa/diff:
    properties:
      summary: string
      scope: string
      files:
        items:
          optional: [not_shown]
          properties: {name: string, change: string, not_shown: string}
      patch: string
  qa/gaps:
    properties:
      summary: string
      related:
        items:
          properties: {name: string, tests: *texts}
      untested: *imported
      only_through_other_code: *texts
      unconditional: &skips
        items:
          optional: [severity, reason]
          properties: {<<: *finding, reason: string}
      conditional: *skips
      not_read: *texts
      left_out: *counts
  researcher/dependencies:
    properties:
      summary: string
      notices:
        items:
          properties: *finding
      dependencies:
        items:
          optional: [locked, installed, licence, use, manifest, imported_in]
          properties:
            name: string
            requirement: string
            locked: string
            installed: string
            licence: string
            use: {enum: [development, optional]}
            manifest: string
            imported_in: *texts
      others: string
      not_read: *texts
      left_out: *counts
  security/scan:
    optional: [since]
    properties:
      summary: string
      since: string
      findings:
        items:
          optional: [also_at]
          properties:
            <<: *finding
            evidence: string
            mend: string
            rule: string
            cwe: string
            also_at: {items: integer}
      coverage:
        properties:
          files_scanned: integer
          languages: *counts
          not_covered: *counts
          secrets_only: *counts
          skipped:
            additionalProperties:
              optional: [paths]
              properties: {count: integer, paths: *texts}
          suppressed: integer
          findings_not_listed: integer
          scanners:
            properties: {ran: *texts, failed: {additionalProperties: string}}
  ux/inventory:
    properties:
      summary: string
      libraries: *texts
      components:
        items:
          properties: {name: string, file: string, line: integer, used_by: integer}
      other_components: *texts
      accessibility:
        items:
          optional: [also_at]
          properties: {<<: *finding, wcag: string, also_at: {items: integer}}
      tokens:
        items:
          properties: {name: string, values: *texts}
      not_read: *texts
      left_out: *counts
