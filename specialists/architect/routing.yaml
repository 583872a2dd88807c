# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
threshold: 0.3
terms:
  the shape of the system: >
    independent*, assume*, baked in, everywhere, every package, all packages, monorepo, untangle, seam,
    fit together, pieces, global state, across services, system?, independiente*, independente*,
    architect*, structur*, restructur*, layer*, module?, boundary, boundaries, coupl*, decoupl*, circular,
    cycle, tangle*, spaghetti, god class, god object, depend on each other, import each other, service?,
    monolit*, microservi*, domain, bounded context, hexagonal, abstraction, separation, responsibilit*,
    belong, live in, organis*, organiz*, subsystem, component?, core?, backend?, topology, estructur*,
    estrutur*, capa, camada, modulo?, acopla*, servicio, servico, dominio, responsabilidad*, limites entre
  moving a system: >
    migrat*, migra*, move from, move off, move to, moving to, switch from, port, rewrite, split?, extract?,
    carve, break up, break out, pull out, out of?, own service, separate service, merge two, consolidat*,
    replace?, swap?, strangler, cutover, cut over, phase, incremental*, gradual*, downtime, legacy,
    backward*, compatib*, separa*?, extra*?, divid*, partir, reescrib*, reescrev*, sustitu*, substitu*,
    por fases, por etapas, legado, heredado
  growth: >
    ten times, hundred times, thousand?, many customers, many users, second warehouse, second company,
    several companies, many companies, many organi*, each company, each customer?, fall over, gives way, diez veces, dez vezes,
    scale, scaling, scalab*, times traffic, times load, 10x, 100x, tenfold, million, billion, traffic,
    grow*, outgrow*, shard*, replica*, region, high availability, failover, resilien*, single point,
    goes down, is down, survive, capacity, horizontally, several servers, multiple instances,
    more than one, per second, escal*, trafico, trafego, millon*, milho*, crec*, cresc*, regiao,
    regioes, disponibilidad*, se cae, cair, varias instancias, varios servidores
  state and messages: >
    no signal, no connection, no coverage, no network, without connection, reconcile, in step, sin conexion,
    sin red, sin cobertura, sem internet, sem sinal, sem conexao, append only, talk to each other,
    communicate, comunic*, how would you model, modelar*, modelaria*,
    data model, schema, storage?, source of truth, event?, queue, broker, stream*, cqrs, saga, outbox,
    consisten*, transaction, sync*, offline, conflict, merge?, real time, realtime, live?, websocket,
    polling, cache layer, caching layer, state management, history?, versioning, protocol, contract,
    gateway, tenant, multi*?, background?, worker?, at once?, at same time, modelo de, almacenamiento,
    armazenamento, evento, cola, fila, sincroniz*, tiempo real, tempo real, protocolo, estado?
  room to extend: >
    plugin, extension, extensib*, pluggable, hook?, adapter, engine?, framework, platform, public api,
    sdk, third parties, backends, complemento, extensao, extensoes, motor, plataforma
  a design choice: >
    trade off, tradeoff, adr, decision, decide?, approach, pattern?, strategy, design?, long term,
    maintainab*, technical debt, tech debt, how should, where should, right way, best way, blueprint,
    decisao, decid*, enfoque, abordagem, patron, estrategia, disen*, projet*, largo plazo, longo prazo,
    deuda tecnica, divida tecnica, como deberia*, como deveria*, mejor forma, melhor forma
