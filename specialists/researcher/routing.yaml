# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
terms:
  a comparison: >
    compar*, versus, vs, pros, cons, weigh*, alternative, option?, candidate, shortlist, contender,
    which one, which is?, which of, which would, better?, best?, fit?, suit*, pick, choose, choice,
    recommend*, evaluat*, side by side, difference between, lighter, cheaper, winner, alternativa,
    opciones, opcoes, ventaja, desventaja, vantage*, desvantage*, contras, cual?, qual?, mejor?, melhor?,
    elig*, eleg*, escog*, escolh*, recomi*, recomend*, evalu*, avali*, frente
  finding out: >
    research*, investigat*, look into, find out, survey, out there, what exists, is there?, are there?,
    prior art, state of art, how do other, other projects, others do, industry, best practice, standard?,
    feasib*, possible?, spike, evidence, available?, off shelf, build or buy, roll our own, write our own,
    investig*, averigu*, pesquis*, levant*, que hay, existe*?, viab*, viavel, posible, possivel,
    otros proyectos, outros projetos, mercado, buenas practicas, boas praticas
  libraries and tools: >
    library, libraries, lib, package?, dependency, dependencies, framework, tool?, tooling, vendor,
    provider, saas, hosted, open source, sdk, orm, engine?, bundler, replacement, successor, fork,
    libreria, biblioteca, paquete, pacote, dependencia, herramienta, ferramenta, proveedor*,
    fornecedor*, provedor*, sustituto, substituto, reemplazo, codigo abierto
  a dependency's health: >
    maintained, unmaintained, maintainer, abandoned, archived, deprecated, end of life, eol, outdated,
    licence, license, gpl, mature, maturity, community, release?, major version, breaking change,
    upgrad*?, pinned, lockfile, transitive, still supported, compatible, pricing, heavy, mantenid*,
    mantenimiento, mantid*, manutencao, abandonad*, obsolet*, descontinuad*, licencia, licenca
  a choice between two: or, ou
