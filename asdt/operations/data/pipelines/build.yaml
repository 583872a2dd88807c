# Who writes the tests, who builds, and who is asked when that stalls. A project overrides these
# keys in .asdt/pipelines/build.yaml.
tester: {specialist: developer, mode: reproduce}
builder: {specialist: developer, mode: build, reads: [architect/assessment, researcher/recommendation]}
second_opinion: {specialist: qa, mode: review}
escalation: {specialist: architect, mode: escalate, reads: [architect/assessment]}
