# From a request to a spec and a plan. Specialists add phases in their own pipeline.yaml, and a
# project overrides these keys in .asdt/pipelines/spec.yaml.
simple: [gather, write, critique]
standard: [gather, assess, research, write, critique, plan]
complex: [gather, assess, research, write, critique, revise, second-critique, plan]

# `gives` says what code reads from a phase's last artifact. `reads` adds inputs to its briefs.
# Phases that follow each other and share a `brief` are answered together. At standard, the critic
# has a context of its own, and then plans.
phases:
  gather:
    specialist: pm
    mode: gather
    brief: {simple: spec, standard: spec}
  assess:
    specialist: architect
    mode: assess
    gives: assessment
    reads: [pm/requirements]
    brief: {simple: spec, standard: spec}
  research:
    specialist: researcher
    mode: quick
    reads: [architect/assessment]
    brief: {simple: spec, standard: spec}
  write:
    specialist: pm
    mode: write
    gives: spec
    reads: [architect/assessment, researcher/recommendation]
    reads_added_phases: true
    brief: {simple: spec, standard: spec}
  critique:
    specialist: qa
    mode: critique
    gives: critique
    brief: {simple: spec, standard: plan}
  revise: {specialist: pm, mode: revise, gives: spec}
  second-critique: {specialist: qa, mode: critique, gives: critique}
  plan:
    specialist: developer
    mode: subtasks
    gives: plan
    reads: [architect/assessment, researcher/recommendation]
    reads_added_phases: true
    brief: {standard: plan}

# One more round, after a blocking fault or the user's note.
revision: [revise, critique]
