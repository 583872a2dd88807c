# asdt's settings for this project. Every key is optional; commit this file.
$project
# These run after a specialist edits files, and their exit codes decide the run's status.
# They were detected from the manifests: check that they are the ones you use.
validation:
  pre_commit:$pre_commit
  pre_push:$pre_push

# A change to the code needs a test that fails without it and passes with it. With `report`,
# unproven work is not sent back, and the result only says so.
proof: required

# Validation runs code that a model wrote, so it runs in the sandbox: no network, no secrets, and no
# writes outside the project. `asdt doctor` says whether a sandbox can start on this machine.
# After `asdt trust`, a model can run commands of its own there too.
sandbox:
  validation: true
  # network: true              # for tests that download something, or use a database here
  # read: [~/datasets, .env]   # paths that the tests need
  # variables: [DATABASE_URL]  # variables to pass on

# With no provider named, ANTHROPIC_API_KEY selects Anthropic. A local server looks like this:
# provider:
#   type: openai
#   model: the-model-name
#   base_url: http://127.0.0.1:11434/v1

# permissions:
#   scope_enforcement: strict  # an edit outside a task's scope: strict, ask or permissive
#   auto_commit: true

# worktrees:
#   setup: [npm ci]  # prepares each new worktree

# context:
#   always_load: [docs/coding-standards.md]  # in briefs beside AGENTS.md
#   budget: 24000                            # tokens in one brief

# Skills reach a brief only where they are declared. `asdt skills` lists them.
# specialists:
#   a-specialist-id:
#     skills: [house-style]
