# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
threshold: 0.35
terms:
  requirements: >
    requirement, spec, specification, prd, user story, user stories, stories, acceptance, criteria,
    definition of done, done mean*, done looks, use case, non goal, goal, open question, epic, ticket?,
    brief, one pager, business rule, rules?, persona, problem statement, requisito, requerimiento,
    especificac*, historia, criterio, caso de uso, casos de uso, objetivo, reglas de negocio,
    regras de negocio, preguntas abiertas, perguntas em aberto
  scope and order: >
    beta, trial, what s in, what s out, deliver?, promise*, commit to, ready before, start selling, start charging,
    we want to?, new feature, entregar?,
    scope, mvp, minimum, minimal, smallest, least?, first version, first release, v1, prioriti*, priority?,
    roadmap, backlog, milestone, sprint, quarter, deadline, must have, nice to have, cut?, leave out,
    left out, defer, postpone, what first, build first, build next, can wait, in or out, launch, pilot,
    slice, alcance, escopo, minim*, primera version, primeira versao, prioriz*, prioridad*, hoja de ruta,
    plazo, prazo, trimestre, lanzamiento, lancamento, piloto, imprescindible, essencial, fica de fora
  what people ask for: >
    customer?, client?, stakeholder, sales?, marketing, boss, ceo, founder, investor, interview, survey,
    feedback?, complaint, feature request, wish list, wishlist, support ticket, keep asking, idea?,
    who is it for, audience, market, competitor, cliente?, ventas, vendas, jefe, chefe, entrevista,
    encuesta, queja, reclamac*, piden, pedem, ideia, sugerencia, sugest*, competencia, concorrente
  making it definite: >
    some kind of, some sort of, some way, somehow, or something, in some form, whatever that, not thought,
    up to you, you decide, what that means, what it means, what it should, what they need, supposed to do,
    not settled, nothing is specified, not sure what, no idea yet, thinking of, thinking about, from idea, all way,
    work out what, figure out what, decide what, algun tipo de, alguna forma, algo asi, algum tipo de, algum jeito,
    vague, fuzzy, hazy, rough, half baked, pin down, nail down, flesh out, clarify, exactly what,
    what exactly, actually need, really need, actually want, really want, should mean, should do,
    should include, should cover, buildable, concrete, define, vago, vaga, concret*, aclar*, esclarec*,
    defin*, exactamente, exatamente, realmente
  value: >
    success, measure, metric?, kpi, okr, value?, worth building, impact, retention, churn, adoption,
    pricing?, free tier, paid plan, business case, revenue, product?, exito, sucesso, medir, valor?,
    impacto, retencion, retencao, negocio, producto?, produto?
