# How requests are put, in English, Spanish and Portuguese. docs/advisor.md gives the notation.
# After editing, run `python benchmarks/routing_train.py`.

# What may come before the verb of an order.
openers: >
  please, just, also, now, so, first, finally, next, only, simply, kindly, can you, could you,
  would you, will you, can we please, let s, let us, help me, help us, i need you to, i want you to,
  i d like you to, we need to, i need to, need to, we have to, time to, try to, if so, afterwards,
  por favor, puedes, podrias, solo, ahora, tambien, primero, despues, hay que, necesito que,
  quiero que, tenemos que, necesitamos, ayudame, vamos, voce pode, so, agora, tambem, primeiro,
  precisamos, temos que, preciso que, quero que, me ajuda, em seguida, apenas

# What a clause asks for. These count only at its start.
acts:
  make: >
    add, build, implement, create, make, put, introduce, support, enable, let, allow, ship, wire,
    hook, set, integrate, expose, emit, return, send, show, display, print, store, save, cache,
    accept, use, apply, install, configure, generate, automate, schedule, export, import, extend,
    include, code, develop, do it, do so, go ahead, get, give them, handle, parse, sort, filter,
    retry, load, read, run, serve, record, log, track, keep, offer, provide, attach, embed, persist,
    validate, require, enforce, encrypt, hash, sign, translate, connect, deploy, roll, finish,
    anad*, agreg*, implement*, crea, crear, crealo, construy*, construi*, haz, hazlo, hazla, hacer,
    pon, ponle, ponlo, poner, permit*, habilit*, integr*, muestr*, mostr*, guard*, envi*, usa, usar,
    usala, aplica*, instal*, configur*, genera, generar, automatiz*, exporta*, importa, importar,
    incluy*, inclu*, program*, desarroll*, monta*, activa*, devuelv*, valida*, exig*, cifra*,
    adicion*, acrescent*, cria, crie, criar, constro*, faz, faca, fazer, coloca*, coloqu*, poe,
    exib*, salva*, salve, gera, gere, gerar, desenvolv*, ativa*, ative, retorn*, aplique, que se
  alter: >
    change, rename, move, replace, swap, switch, convert, migrate, port, upgrade, bump, update,
    remove, delete, drop, strip, refactor, extract, split, merge, break, pull, rewrite, rework,
    restructure, clean, tidy, simplify, inline, speed, optimise, optimize, reduce, increase, raise,
    lower, cut, trim, turn, bring, take, pin, revert, disable, hide, unify, consolidate, decouple,
    separate, adjust, tweak, redo, deprecate, dedupe, round, align, shorten, rebuild, overhaul,
    cambi*, renombr*, muev*, mover, reemplaz*, sustitu*, conviert*, convert*, migra, migrar, migre,
    actualiz*, elimin*, quita*, borra*, refactoriz*, extra*, divid*, separa*, separe, reescrib*,
    limpi*, simplific*, aceler*, optimiz*, reduc*, aument*, sube, baja, pasa, pasar, saca*, ajust*,
    desactiv*, unific*, muda, mude, mudar, altera*, altere, renome*, troca*, troqu*, substitu*,
    atualiz*, remov*, apaga*, apague, tira*, tire, refator*, reescrev*, limpa*, limpe, otimiz*,
    reduz*, passa, passe, passar, desativ*, transform*, deixa, deixe
  mend: >
    fix, repair, mend, correct, patch, plug, close, stop, prevent, block, resolve, solve, debug,
    sort it, sort that, sort this, sort out, deal with, lock, restrict, limit, mask, redact, escape,
    sanitise, sanitize, harden, tighten, protect, secure, reject, refuse, guard, shut, kill, rotate,
    revoke, expire, invalidate, throttle, scrub, ensure, cap, arregl*, corrig*, correg*, repar*,
    solucion*, resuelv*, evit*, impid*, imped*, bloque*, cierr*, restring*, limit*, proteg*, protej*,
    rechaz*, ocult*, enmascar*, corrij*, consert*, arrum*, resolv*, impec*, fech*, rejeit*, mascar*
  write: >
    write, draft, prepare, produce, compose, put together, jot, escrib*, redact*, prepar*, elabor*,
    escrev*, redig*, redij*
  describe: >
    document, describe, explain, note, mention, spell out, summarise, summarize, proofread, walk me,
    documenta*, documente*, describ*, explic*, expliq*, descrev*, resum*, anota*, deja explicado
  devise: >
    design, redesign, sketch, propose, plan, outline, map, model, rethink, come up, suggest, draw,
    lay out, mock, think, imagine, architect, disen*, redisen*, propon*, plante*, planific*, esboz*,
    boceta*, replante*, piensa, sugier*, desenh*, redesenh*, projet*, propoe, planej*, esboc*,
    repens*, pensa, pense, suger*, sugir*, modela*
  settle: >
    define, specify, scope, prioritise, prioritize, rank, decide, work out, figure out, pin down,
    nail down, clarify, flesh out, spec, agree, slice, shape, triage, defin*, especific*, especifiq*,
    prioriz*, decid*, aclar*, concret*, acot*, delimit*, esclarec*, detall*, detalh*
  compare: >
    compare, weigh, pick, choose, select, recommend, research, survey, evaluate, shortlist, find out,
    look into, look for, investigate, explore, benchmark, compar*, elig*, eleg*, escog*, recomi*,
    recomend*, investig*, evalu*, averigu*, busca*, busque, sopes*, escolh*, pesquis*, avali*,
    levant*, descobr*, descubr*, procur*
  examine: >
    review, check, audit, look, inspect, examine, assess, verify, confirm, diagnose, critique, list,
    tell, identify, find, scan, go through, go over, analyse, analyze, point out, flag, report, see,
    poke, judge, advise, give me, show me, let me know, revis*, comprueb*, audit*, mira*, analiz*,
    verific*, verifiq*, dime, dame, enumer*, lista*, liste, identific*, identifiq*, diagnost*,
    critic*, senal*, analis*, confer*, confir*, olha*, olhe, veja, diz, diga, me diz, me diga, apont*
  prove: test, cover, prove, exercise, fuzz, reproduce, prueba, cubre*, testa, teste, testar, cobre, cubra
  ask: >
    what, which, why, how, where, who, is, are, does, do we, do you, do i, did, should, would, could,
    can, has, have we, will, am, whether, cual, cuales, que, como, por que, donde, quien, cuanto,
    conviene, deberia*, debo, debemos, es, hay, puede, pueden, merece, vale, qual, quais, onde, quem,
    quanto, devo, devemos, deveria*, sera, existe, compensa, da para, tem como

# What an act is aimed at, when it is something other than working code.
objects:
  documents: >
    readme, doc, docstring, documentation, guide, manual, tutorial, changelog, release notes, faq,
    wiki, how to for, howto, runbook, reference, handbook, walkthrough, quickstart, quick start, jsdoc,
    javadoc, godoc, man page, help page, help article, contributing, glossary, instructions, notes,
    it down, write up, writeup, explainer, cookbook, getting started, md, documenta*, guia,
    manuais, tutoria*, instruccion*, instruco*, notas de, glosario, glossario, registro de cambios,
    passo passo, paso paso, leeme, leia me
  checks: >
    test, testing, coverage, edge case, assertion, fixture, suite, e2e, end to end, test plan,
    prueba, teste, cobertura, caso limite, casos de
  requirements: >
    requirement, spec, specification, prd, user story, user stories, stories, acceptance criteria,
    criteria, roadmap, backlog, mvp, scope, ticket, epic, brief, milestone, requisito, requerimiento,
    especificac*, historia, criterio, alcance, escopo, hoja de ruta
  designs: >
    wireframe, mockup, mock up, flow, journey, layout, screen, copy, wording, microcopy, prototype,
    flujo, pantalla, boceto, fluxo, tela, prototipo, texto
  decisions: >
    adr, decision, architecture, design, plan, proposal, strategy, diagram, rfc, approach, threat model,
    arquitectura, arquitetura, decisao, propuesta, proposta, estrategia, diagrama, diseno, plano
  findings: >
    opinion, view, verdict, recommendation, assessment, comparison, summary, advice, findings, pros,
    opiniao, recomendac*, comparativ*, comparac*, informe, parecer, resumen, resumo

# Turns of phrase, anywhere in a request.
manners:
  hands off: >
    ^ no changes $, ^ no edits $, ^ no fixes $, change nothing, touch nothing, edit nothing,
    write nothing, do not change anything $, do not touch anything $, do not edit anything $,
    do not modify anything $, do not write anything $, do not edit $, without changing anything $,
    without touching anything $, just tell me, only tell me, opinion only, advice only, report only,
    diagnose only, diagnosis only, review only, analysis only, plan only, findings only,
    no toques nada, no cambies nada, no modifiques nada, sin tocar nada, sin cambiar nada,
    sin modificar nada, ^ sin cambios $, solo dime, solo opinion, nao mexa em nada, nao mexe em nada,
    nao mude nada, nao altere nada, nao altera nada, sem mexer em nada, sem alterar nada,
    sem mudar nada, ^ sem alteracoes $, ^ sem mudancas $, so me diga, so me diz, so opiniao
  no code: >
    ^ no code $, ^ no code yet, ^ no code changes, ^ not code $, ^ no implementation, ^ no coding,
    do not change code, do not touch code, do not modify code, do not write code, do not edit code,
    do not change any code, do not touch any code, do not modify any code, do not write any code,
    without changing any code, without touching any code, without writing any code,
    do not implement, do not build it, do not build anything, do not code, do not fix it,
    do not fix anything,
    leave code alone, without touching code, without changing code, without writing code, design only,
    docs only, sin codigo, sin implementar, sin programar, sin tocar codigo, no toques codigo,
    no cambies codigo, no escribas codigo, no implementes, no lo implementes, nada de codigo,
    sem codigo, sem implementar, sem programar, sem mexer no codigo, nao mexa no codigo,
    nao altere codigo, nao mude codigo, nao escreva codigo, nao implemente, nao implementa
  opinion: >
    opinion, advice, advise, thoughts, your view, your take, you think, recommend*, suggest*, worth,
    wise, sensible, good idea, bad idea, make sense, better to, should we, should i, would you,
    tell me, let me know, wonder*, curious, verdict, assessment, sanity check, second pair, feedback,
    just list, just want to know, want to know, want to understand, help me decide, on paper, ok to,
    opinas, opiniao, consejo, conselho, recomi*, recomend*, conviene, la pena, vale pena, merece pena,
    tiene sentido, faz sentido, que te parece, que acha, voce acha, crees, dime, me diz, me diga,
    deberiamos, deveriamos, quiero saber, quero saber, buena idea, boa ideia, tu criterio
  later: >
    yet, later, for now, before we, before i, before anyone, before anybody, before building, myself,
    ourselves, next quarter, i will, we will, todavia, aun, por ahora, mas adelante, antes de,
    ainda, por enquanto, mais tarde, por agora
  and build it: >
    do swap, do switch, make switch, hook it up, set it up, switch over, change over, switch to it, deliver,
    haz el cambio, faz a troca, ^ programa, ^ build $,
    build it, implement it, implement that, implement them, build that, build them, ship it, do it,
    make it so, make it happen, wire it, code it, put it in, apply it, make change, fix it, fix them,
    fix that, fix what, fix whatever, fix both, use it, swap it, plug it, carry it out, get it done,
    implementalo, implementala, implementalos, hazlo, construyelo, aplicalo, programalo, arreglalo,
    corrigelo, integrala, usala, ^ implementa $, ^ implemente $, ^ corrige $, ^ corrija $, ^ implement $
  wish: >
    want to, would like, should be able, need to be able, should, must, ought, need way, be nice,
    be great, we need, i need, i want, asked for, asking for, quiero, queremos, necesit*, deberia,
    debe, me gustaria, poder, quero, precis*, deveria, deve, gostaria
  fault: >
    bug, crash*, broken, break, broke, error, exception, traceback, fail*, wrong*, incorrect*, hang,
    freeze, stuck, throw, panic, segfault, twice, duplicate, missing, blank, null, undefined, nan,
    off by, instead of, does not, is not, will not, stopped, no longer, ignore, lose, lost, garbled,
    disappear*, vanish*, die, deadlock, race, 500, 404, typeerror, keyerror, valueerror, truncat*,
    fall*, roto, rompe, cuelga, no funciona, erro, erros, quebr*, trava*, nao funciona, errad*,
    incorret*, duplicad*, dos veces, duas vezes, desaparec*, excepcion, excecao, en vez de, em vez de
  settled: >
    already decided, already chosen, already picked, already agreed, decided, decision is made,
    decision made, we chose, have chosen, settled, approved, signed off, as agreed, as designed,
    as specified, design is done, design is final, ya decid*, ya esta decidid*, ya eleg*, aprobad*,
    ja decid*, ja escolh*, ja esta decidid*, aprovad*
  tiny: >
    instead of, rather than, off by, lowercase, uppercase, upper case, lower case, decimal, exit code,
    title, newline, trailing, stray, format, message, variable, argument, option, header, icon, link,
    empty, null, undefined, stderr, stdout, log, print, titulo, mensaje, mensagem, vacio, vazio, opcion,
    opcao, en vez de, em vez de,
    typo, misspel*, spelling, one line, one liner, rename, bump, constant, default, label, tooltip,
    placeholder, colour, color, padding, margin, comment, unused, flag, quick*, tiny, small, trivial,
    minor, off by one, whitespace, footer, broken link, dead link, version number, log line, wording,
    errata, renombr*, pequen*, rapid*, etiqueta, por defecto, erro de digitacao, renome*, padrao,
    rotulo, rodape, ortograf*, comentario, constante, sin usar
  sweeping: >
    whole, entire, everywhere, across, throughout, end to end, all services, all packages, all modules,
    every service, every module, every package, every endpoint, every screen, codebase, monorepo,
    from scratch, ground up, overhaul, platform, system wide, app wide, all of, en toda, en todo,
    en todos, en todas, entero, entera, desde cero, em toda, em todo, em todos, em todas, inteir*,
    do zero, plataforma
  upheaval: >
    migrate, migrating, migrar, migra, migre, migrando, port, rewrite, re architect, rearchitect*,
    restructur*, split, carve, break up, break out, move from, move off, switch from, own service,
    separate service, new service, microservi*, monolit*, multi tenan*, multitenan*, no downtime,
    zero downtime, without downtime, plugin system, event sourc*, shard*, multi region, reestructur*,
    reestrutur*, servicio aparte, servicio propio, nuevo servicio, servico proprio, servico separado,
    novo servico, sin parar, sem parar, multiempresa, multiinquilino, multi inquilino
  irreversible: >
    data loss, lose data, losing, irreversib*, permanently, purge, wipe, drop table, drop column,
    production data, live data, existing data, backfill, downtime, corrupt*, perder datos,
    perdida de datos, sin perder, sem perder, perda de dados, permanentemente, corromp*
  unknowns: >
    not sure, no idea, unknown, unclear, somehow, intermittent*, sometimes, random*, occasional*,
    root cause, track it down, investigat*, algorithm*, feasib*, veces, no se por que, nao sei,
    de vez en cuando, de vez em quando, investig*, algoritmo, viab*, viavel, aleatori*
  vague: >
    app, site, project, code, system, maybe, kind, weird, wrong, seem, need, want, update, change,
    check, handle, take, care, else, usual, nothing, know, mal, raro, cosas, estranho, ruim, olhada,
    aplicacion, aplicativo, projeto, proyecto, vistazo,
    better, improve*, nicer, good, great, nice, bad, thing, stuff, something, anything, everything,
    help, work, issue, problem, broken, wrong, bit, look, do, fix, make, it, some, more, properly, up,
    clean, sort, out, hello, hi, thanks, idea, feel, off, faster, bug, mejor*, algo, cosa, ayuda*,
    problema, arregl*, haz*, esto, eso, todo, hola, funciona, bien, melhor*, coisa, ajuda*, isso,
    isto, tudo, oi, ola, arrum*, consert*, faz, faca, bem, deixa

# A refusal followed by a word for work rules out the rest of its clause.
refusals: >
  ^ do not, ^ no, ^ not, ^ never, ^ skip, ^ forget, ^ forget about, without, no need to, no need for,
  do not need, do not need to, do not want, do not want you to, do not bother, do not bother with,
  do not worry about, not asking for, not looking for, not asking you to, need not, sin, ^ nada de,
  ^ no lo, no hace falta, no hace falta que, no hay que, no quiero, no quiero que,
  no necesito, no es necesario, sem, ^ nao, nao precisa, nao precisa de, nao preciso de, nao quero,
  nao quero que, nao é preciso, nao é necessario, ^ ni, ^ nem, ^ nor
work: >
  any, change, changing, touch, edit, modify, alter, write, writing, implement*, build, code, coding, fix,
  add, update, compar*, research, evaluat*, review, audit*, test, doc, document*, design, redesign,
  spec, requirement, architect*, refactor*, rewrite, security, ux, ui, alternative, threat, new test,
  new librar*, mockup, wireframe, database, performance, deploy*, translat*, migration, cambi*, toc*,
  toqu*, modifi*, escrib*, program*, codigo, arregl*, investig*, prueba, disen*, redisen*, revis*,
  anad*, actualiz*, actualic*, agreg*, busqu*, adicion*, mud*, mex*, alter*, escrev*, corrig*, corrij*, pesquis*, teste, redesenh*, atualiz*

# The commonest words of each language, to tell which one a request is in.
languages:
  English: >
    the a an is are was were be been it its this that these those to of in on for with from by at and
    or but not no we our us i my me you your they their them he she should would could can will do does
    did have has had what which why how when where who if so as than then there here all any every
    each some into out up off only just also please about after before while now still too very
  Spanish: >
    el la los las un una unos unas es son esta estan este esto eso de del al en con por para sin y o
    pero no que cual como cuando donde quien se su sus lo mi nos nuestro nuestra hay tiene puede
    muy mas ya solo todo todos cada si entre sobre desde hasta tambien ahora a
  Portuguese: >
    o a os as um uma uns umas e sao esta estao este isso isto esse essa de do da dos das em no na nos
    nas ao com por para pra pelo pela sem ou mas nao que qual quais como quando onde quem se seu sua
    meu minha nosso nossa tem pode muito mais ja so tudo todos cada entre sobre ate tambem agora voce
  other: >
    le les des du une est sont et dans pour avec sur pas ne nous vous je il elle ce cette ces qui au
    aux mais mot peux faut quand ajoute ajouter der die das den dem ein eine einen ist sind und oder
    nicht mit fur von zu zum zur auf im wir ich bitte wenn wie soll beim fuge hinzu gli della delle
    dello degli di che non per nel nella sono questo questa alla dei aggiungi perche piu una la un de
    het een van voor niet naar wij zijn toe bij och att inte som jest nie sie czy dla oraz dodaj bir ve
    corriger corrigez ajoutez creer supprimer modifier ecrire ameliorer connexion fichier erreur
    hinzufugen implementieren erstellen beheben behebe andern schreibe fehler passwort anmeldung
    correggi aggiungere scrivi errore voeg maak napraw icin bu yang dan untuk tidak dengan ini ke amb els pentru sa
