# Where it takes part, which `asdt show ${id}` prints. A `scan` mode runs in every review. The
# rest runs when the advisor routes the request to this specialist.
phases:
  ${id}-design: {mode: design, reads: [pm/requirements]}  # in the brief that writes the spec
parts:
  "${id}":
    files: []  # a change to these brings in the `review` mode too, as in ["**/migrations/**"]
