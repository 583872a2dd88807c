# The specialist for each role that a task can suggest.
# Any installed specialist's id is a role too. A project overrides these keys in .asdt/roles.yaml.
default: developer

roles:
  tester: {specialist: qa}
  reviewer: {specialist: qa, mode: review, reads_only: true}

# Runs after a specialist that has no step that writes, if the task names files that may change.
writer: {specialist: developer, mode: build}
