# Who takes a task, by its suggested role. Any installed specialist's id is a role too.
# A project overrides these keys in .asdt/roles.yaml.
default: developer

roles:
  tester: {specialist: qa}
  reviewer: {specialist: qa, mode: review, reads_only: true}

# Follows a specialist with no step that writes, where the task names files that may change.
writer: {specialist: developer, mode: build}
