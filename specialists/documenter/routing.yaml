# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
terms:
  documents: >
    readme, doc, documentation, docstring, jsdoc, javadoc, godoc, rustdoc, guide, manual, tutorial,
    changelog, release notes, faq, wiki, how to for, howto, runbook, playbook, handbook, reference?,
    quickstart, quick start, getting started, man page, help page, help article, help centre,
    help center, knowledge base, contributing, glossary, sphinx, mkdocs, docusaurus, md, instructions?,
    upgrade notes, troubleshooting, documentac*, guia, manuais, tutoria*, instruccion*, instruco*,
    notas de, notas da, glosario, glossario, referencia, preguntas frecuentes, perguntas frequentes
  putting it in writing: >
    ^ document, documented, undocumented, write up, write it up, write down, write it down, written down,
    write that down, in writing, explain?, explaining, explanation, describe, describing, mention?,
    example?, snippet, comments?, section?, paragraph, chapter, prose, proofread, diagram, documenta,
    documentar, documente, documental*, documentad*, explic*, expliq*, por escrito, describ*, descrev*,
    ejemplo, exemplo, seccion, secao, comentarios?, mencion*
  text that has aged: >
    out of date, outdated, stale, up to date, no longer match*, still says, still tells, still mention*,
    still refer*, still shows, still describ*, drift*, to match?, reflect*, dead link, broken link,
    desactualizad*, desatualizad*, obsolet*, al dia, em dia, todavia dice, ainda fala, ainda diz,
    reflej*, reflet*, reflit*, enlaces rotos, links quebrados
  readers: >
    newcomer, new hire, new joiner, new colleague, new developer, new contributor, contributor, beginner,
    reader?, integrator, operator, same question, keep asking how, handover, hand over, in my head,
    nobody knows how, principiante, iniciante, recien llegad*, novato, colaborador*, contribuidor*,
    lector, leitor
