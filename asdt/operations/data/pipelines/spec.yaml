# From a request to a spec and a plan. Specialists add phases in their own pipeline.yaml, and a
# project overrides these keys in .asdt/pipelines/spec.yaml.
simple: [gather, write, critique]
standard: [gather, assess, research, write, critique, plan]
complex: [gather, assess, research, write, critique, revise, second-critique, plan]

# `gives` says what code reads from a phase's last artifact. `reads` adds inputs to its briefs.
phases:
  gather: {specialist: pm, mode: gather}
  assess: {specialist: architect, mode: assess, gives: assessment, reads: [pm/requirements]}
  research: {specialist: researcher, mode: quick, reads: [architect/assessment]}
  write:
    specialist: pm
    mode: write
    gives: spec
    reads: [architect/assessment, researcher/recommendation]
    reads_added_phases: true
  critique: {specialist: qa, mode: critique, gives: critique}
  revise: {specialist: pm, mode: revise, gives: spec}
  second-critique: {specialist: qa, mode: critique, gives: critique}
  plan:
    specialist: developer
    mode: subtasks
    gives: plan
    reads: [architect/assessment, researcher/recommendation]
    reads_added_phases: true

# One more round, after a blocking fault or the user's note.
revision: [revise, critique]
