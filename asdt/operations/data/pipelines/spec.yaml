# From a request to a spec and a plan. A project overrides these keys in .asdt/pipelines/spec.yaml.
simple: [gather, threats, experience, write, critique]
standard: [gather, assess, research, threats, experience, write, critique, plan]
complex:
  [gather, assess, research, threats, experience, write, critique, revise, second-critique, plan]

# `gives` says what code reads from a phase's last artifact. `reads` adds inputs to its briefs.
phases:
  gather: {specialist: pm, mode: gather}
  assess: {specialist: architect, mode: assess, gives: assessment, reads: [pm/requirements]}
  research: {specialist: researcher, mode: quick, reads: [architect/assessment]}
  threats: {specialist: security, mode: design, only_if_routed: true, reads: [pm/requirements]}
  experience: {specialist: ux, only_if_routed: true, reads: [pm/requirements]}
  write:
    specialist: pm
    mode: write
    gives: spec
    reads: [architect/assessment, researcher/recommendation, security/hardening, ux/handoff]
  critique: {specialist: qa, mode: critique, gives: critique}
  revise: {specialist: pm, mode: revise, gives: spec}
  second-critique: {specialist: qa, mode: critique, gives: critique}
  plan:
    specialist: developer
    mode: subtasks
    gives: plan
    reads: [architect/assessment, researcher/recommendation, security/hardening, ux/handoff]

# One more round, after a blocking fault or a person's note.
revision: [revise, critique]
