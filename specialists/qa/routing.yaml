# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
threshold: 0.4
terms:
  tests: >
    test, testing, tested, untested, testable, specs, suite, coverage, cover, covered, uncovered, assert*,
    fixture, mock?, snapshot, pytest, jest, vitest, junit, rspec, playwright, cypress, selenium, e2e,
    property based, fuzz*, mutation, tdd, smoke, safety net, click through, prueba, probar, testea*,
    teste, testar, testad*, cobertura, cubr*, cobr*?
  writing tests: >
    write test, add test, with test, unit test, integration test, regression test, end to end test,
    load test, contract test, test for, test that, test to, test case, test plan, no test, test it,
    failing test, more test, escribe prueba, anade prueba, con prueba, pruebas unitarias, pruebas de,
    pruebas para, plan de prueba, escreve teste, escreva teste, adiciona teste, com teste,
    testes unitarios, testes de, testes para, plano de teste
  unreliable results: >
    flak*, brittle, intermittent*, pass locally, passes on, pass in, fail in ci, fails in ci, green?, red?,
    skipped?, regression, slip*, keeps breaking, keep breaking, come back, coming back, stays fixed,
    never again, catch?, caught, reproduc*, repro, inestable, intermitente, instave*, regresion*,
    regress*, no vuelva, nao volte, reproduz*
  ways to break it: >
    edge case, corner case, boundary?, unhappy path, scenario, what could break, try to break, odd input,
    weird input, checklist, exploratory, manual check, by hand, before release, before releasing,
    before we ship, before shipping, caso limite, casos extremos, casos de borda, casos raros,
    escenario, cenario, antes de publicar, antes de lanzar, antes de lancar
  a verdict on work: >
    diff, pull request, pr, merge request, branch?, commit?, patch?, my change, code review, ready to,
    mergeable, sign off, go no go, meet?, satisf*, pass or fail, verify?, really work, actually work,
    correct?, correctness, quality, rama, mis cambios, listo para, lista para, cumple, calidad,
    minhas alteracoes, minhas mudancas, pronto para, pronta para, atende, cumpre, qualidade
  faults in a spec: >
    critique, poke holes, holes in, gaps, ambigu*, contradict*, untestable, verifiable, tear apart,
    pick apart, critica, critique, huecos, lagunas, lacunas, furos, contradic*
# The mode to use when nothing is to be written. With none of these, it is the first that writes nothing.
modes:
  plan: test plan, edge case, plan de prueba, plano de teste
  review: >
    diff, pull request, pr, merge*, branch?, commit?, patch?, my change, these changes, this change,
    code review, implementation, rama, cambios, alteracoes, mudancas, implementacion, implementacao
  critique: >
    spec $, this spec, spec for, critique, specification, prd, requirement, user story, user stories,
    ambigu*, contradict*, especificac*, requisito, historia
