# The subjects of software work, in English, Spanish and Portuguese. A specialist whose description
# names a field is routed to by every word of that field. docs/advisor.md gives the notation.
# After editing, run `python benchmarks/routing_train.py`.
fields:
  databases: >
    table?, column?, row?, tabla?, tabela?, columna?, coluna?, transaction?, deadlock?, constraint?,
    index on, index to, add index, missing index, composite index, unique index, slow query,
    this query, query is, query takes, write migration, migration for, migration that, migration to,
    schema migration, schema for, schema change, table for, column to, backfill, full scan,
    consulta lenta, consulta tarda, consulta demora, indice en, indice na, indice para, crea indice,
    anade indice, cria indice, adiciona indice,
    database, db, dba, sql, postgres*, mysql, mariadb, sqlite, mongo*, dynamodb, cassandra, oracle?, orm,
    schema?, query?, queries?, index?, indexes?, indices?, foreign key, primary key, unique constraint, join?,
    new column, add column, drop column, nullable, table scan, sequential scan, seq scan, query plan,
    explain analyze, vacuum, stored procedure, materialized view, materialised view, normalis*?,
    denormali*, partition*?, replica?, replication, alembic, prisma, sqlalchemy, flyway, million rows,
    migration?, upsert, n 1, connection pool, base de datos, bases de datos, banco de dados,
    base de dados, consulta?, indice?, esquema?, clave foranea, chave estrangeira, particion*?, migracion?,
    migracao?, migracoes?
  localisation: >
    language?, lengua?, lingua?, string?, into french, into german, into spanish, into japanese,
    in french, in german, in spanish, in japanese, in portuguese, in arabic, in chinese,
    other language, more language, second language, another language, multiple language,
    al frances, al ingles, al aleman, en ingles, en frances, em ingles, em espanhol, para ingles,
    i18n, l10n, localis*, localiz*, locale, translat*, internationali*, multilingual, languages?, plural*?, rtl,
    right to left, gettext, po file, french?, german?, spanish?, portuguese?, japanese?, chinese?, arabic?,
    hebrew?, korean?, italian?, dutch?, polish?, russian?, turkish?, hindi?, swedish?, date format?,
    number format, currency format, untranslated, traduc*, traduz*, idioma, internacionaliz*, frances?,
    aleman?, alemao?, ingles?, espanol?, espanhol?, portugues?, japones?, arabe?, italiano?, chino?, chines?,
    multilingue, multiidioma
  performance: >
    takes?, seconds?, memory?, memoria?, times out?, freeze?, heavy?, profile?,
    under load, out of memory, too long to, stutter*, fast?,
    performance, perf, slow*, faster, speed?, speed up, speed it up, speed this up, latency, throughput, profiling, profiler, bottleneck,
    optimis*, optimiz*, cache?, caching, memory usage, memory leak, memory use, cpu, ram, sluggish, lag,
    laggy, p95, p99, load time, response time, takes forever, takes ages, minutes to?,
    bundle size, jank*, benchmark?, flame graph, hot path, allocation?, rendimiento, lento, lenta, lentitud, lentidao, tarda,
    tardan, latencia, aceler*, cuello de botella, mas rapid*, desempenho, demora*, otimiz*, gargalo,
    mais rapid*, velocidad*, consumo de memoria
  operations: >
    server?, servidor?, production?, produccion?, producao?, release?, build?, environment?,
    build pipeline, release pipeline, zero downtime,
    devops, sre, deploy*, ci, cd?, pipeline?, docker*, container?, kubernetes, k8s, helm, terraform,
    ansible, pulumi, github actions, gitlab ci, jenkins, circleci, infrastructure, infra, provision*,
    aws, gcp, azure, heroku, cloud?, nginx, load balancer, autoscal*, staging, rollback?, roll back?,
    rollout, canary, blue green, systemd, dns, cluster?, pod?, serverless, lambda?, hosting, vps, backup?,
    desplegar*, desplegad*, desplegam*, desplieg*, contenedor*, infraestructura, nube, integracion continua, implantac*,
    conteiner*, infraestrutura, nuvem, integracao continua, esteira, hospedagem, balanceador
  observability: >
    observab*, monitor*, logging?, metrics?, tracing, opentelemetry, prometheus, grafana, datadog,
    sentry, alerting, on call, pager*, slo, uptime, incident?, outage, postmortem, health check,
    telemetr*, structured log, monitoreo, metricas?, trazas, incidente
  accessibility: >
    accessib*, a11y, wcag, aria, screen reader, voiceover, nvda, talkback, keyboard?, focus order,
    focus ring, tab order, contrast?, alt text, colour blind, color blind, colorblind, blind?, low vision,
    captions?, reduced motion, accesib*, acessib*, lector de pantalla, lectores de pantalla,
    leitor de tela, leitores de tela, teclado?, contraste, daltoni*, ciego, cego
  mobile: >
    mobile, ios, android, iphone, ipad, swift?, swiftui, kotlin, react native, flutter, xcode, app store,
    play store, push notification, deep link, tablet?, phone?, movil, moviles, celular*, telemovel
  machine learning: >
    machine learning, ml, llm, neural, training data, train model, retrain*, inference, embedding,
    classifier, dataset?, pytorch, tensorflow, scikit, overfit*, fine tun*, hyperparameter, rag,
    prediction?, recommender, ai?, aprendizaje automatico, aprendizado de maquina, entrenamiento,
    treinamento, clasificador, classificador, inteligencia artificial
  analytics: >
    analytics, etl, warehouse, bigquery, snowflake, dbt, airflow, spark?, data lake, data pipeline,
    cohort, funnel, ab test, b test, kpi, tracking event, parquet, analitica, embudo, funil
  payments: >
    payment, billing, stripe, paypal, adyen, credit card, card number, card details, refund, payout,
    subscription?, chargeback, pci, wallet?, bank account, iban, charge card, pay by, pay with, pago,
    cobro, tarjeta, reembolso, suscripcion*, facturacion, pagamento, cobranca, cartao, cartoes, pix,
    boleto, estorno, faturamento
  law: >
    legal, licence, license, licensing, gpl, agpl, copyright, compliance, compliant, regulat*,
    terms of service, trademark, soc 2, soc2, iso 27001, licencia, licenca, cumplimiento, normativa,
    conformidade, juridic*
  privacy: >
    privacy, gdpr, hipaa, ccpa, lgpd, rgpd, pii, personal data, personal information, personal details,
    consent?, anonymi*, pseudonymi*, data retention, right to be forgotten, medical record, patient?,
    health data, health record, passport, social security, ssn, date of birth, home address, salary?,
    salaries, payslip, national id, tax id, privacidad*, datos personales, dados pessoais,
    consentim*, anonimiz*, paciente?, prontuario, historia clinica, historial medico, dni, cpf, nomina
  search engines: >
    seo, sitemap, robots txt, meta description, meta tag, canonical?, open graph, structured data,
    search engine, search ranking, google results, crawler, posicionamiento, buscadores
  interfaces between programs: >
    api, rest?, graphql, grpc, openapi, swagger, endpoint, webhook, sdk, protobuf, pagination,
    versioning?, paginacion, paginacao
  outside services: >
    third party, integrat*, external?, provider?, vendor, partner?, slack, google, microsoft, github,
    salesforce, shopify, twilio, sendgrid, mailchimp, zapier, s3, sms, whatsapp, smtp, ldap, erp, crm,
    terceros, terceiros, integrac*, extern*, proveedor*, fornecedor*, provedor*
  distributed work: >
    queue, kafka, rabbitmq, sqs, nats, broker, pub sub, event bus, event driven, worker?, background job,
    distributed, concurren*, real time, realtime, websocket, sync, synchroni*, offline, conflict?,
    consistency, idempoten*, failover, crdt, async*, collaborat*, simultaneous*, no signal, no connection,
    cola?, fila?, distribuid*, tiempo real, tempo real, sincroniz*, sin conexion, sem conexao,
    sem internet, sin internet, segundo plano, asincron*, assincron*, conflicto, conflito, simultane*
  security: >
    security, secure*, insecure*, vulnerab*, exploit*, attack*, threat*, owasp, cve, pentest*,
    penetration, harden*, xss, csrf, ssrf, injection, breach*, hack*, malicious*, unsafe, seguridad,
    seguranca, insegur*, ataque, atacante, amenaza, ameaca, malicios*, inyeccion, injecao
  credentials: >
    password, passphrase, passcode, secret?, credential, api key, access key, private key, signing key,
    ssh key, access token, refresh token, auth token, api token, bearer, jwt, encrypt*, decrypt*,
    cryptograph*, bcrypt, argon2, md5, sha1, tls, ssl, certificate?, plaintext, plain text?, cleartext,
    contrasena, secreto, credencia*, clave de, claves de, clave privada, cifrad*, cifrar, encript*,
    texto plano, senha, segredo, chave de, chave da, chave privada, criptograf*, texto puro, certificado
  identity: >
    auth, authenticat*, authoris*, authoriz*, unauthori*, unauthenticated, login, log in, logging in,
    logged in, logout, log out, logged out, sign in, signin, signed in, signing in, sign out,
    signed out, sso, single sign, oauth*, oidc, openid, saml, 2fa, mfa, two factor, totp, passkey,
    magic link, session?, permission, role?, rbac, access control, privilege, impersonat*, autentic*,
    autoriz*, iniciar sesion, inicio de sesion, inicie sesion, cerrar sesion, sesion*?, permiso, rol?,
    dos pasos, doble factor, dos factores, sessao?, sessoes?, permissao, permissoes, dois fatores,
    duas etapas, logad*, deslog*, controle de acesso, control de acceso, privilegio
  user interfaces: >
    ux, ui, usab*, user experience, user interface, frontend, front end, css, screen?, layout, button?,
    modal, dialog, menu?, navigation, sidebar, dropdown, wireframe, mockup, figma, responsive, dark mode,
    theme?, typography, icon?, animation, design system, design token, form?, wizard, onboarding, toast,
    interfaz, pantalla, boton*, formulario, navegacion, experiencia de, modo oscuro, tela, botao,
    botoes, navegacao, modo escuro, icono, icone
  testing: >
    qa, test, testing, tester, untested, coverage, regression, flaky, edge case, pytest, jest, vitest,
    junit, rspec, playwright, cypress, selenium, e2e, prueba, teste, testar, cobertura, regresion*,
    regress*, caso limite, casos de borda
  documentation: >
    doc, documentation, documented, undocumented, documenter, readme, docstring, changelog, tutorial,
    guide?, release notes, technical writ*, wiki, faq, runbook, documenta, documentar, documentac*,
    documente, documentalo, guia?, notas de version, notas da versao
  system structure: >
    architect*, monolit*, microservi*, coupling, coupled, decoupl*, boundary?, boundaries?, modular*,
    layering, adr, scalab*, system design, data model, arquitect*, arquitet*, acopla*, desacopl*,
    escalab*, modelo de datos, modelo de dados
  product planning: >
    requirement, acceptance criteria, user story, user stories, roadmap, backlog, mvp, prd, prioriti*,
    stakeholder, non goal, product manager, requisito, criterios de acept*, criterios de aceit*,
    historias de usuario, prioriz*, hoja de ruta
  dependencies: >
    library?, libraries, lib, dependency, dependencies, framework, package?, npm, pypi, crate?, gem?,
    lockfile, libreria, biblioteca?, dependencia, paquete?, pacote?
  programming: >
    ^ add?, ^ fix?, ^ build?, ^ make?, ^ change?, ^ rename?, ^ remove?, ^ anade?, ^ arregla?,
    ^ adiciona?, ^ corrige?, code?,
    bug, bugfix, refactor*, implement*, feature?, function?, method?, class?, variable?, crash*, exception,
    refator*, funcion, funcao, funcionalidad*, metodo, clase
  games: >
    game?, gameplay, unity?, unreal, godot, shader, sprite, physics, collision?, frame rate, fps, npc,
    level design, juego?, videojuego, jogo?
  embedded systems: >
    firmware, microcontroller, embedded system, rtos, arduino, esp32, stm32, gpio, i2c, spi, uart,
    bootloader, interrupt handler, iot, microcontrolador, embarcado
  blockchains: blockchain, smart contract, solidity, ethereum, web3, nft, defi, contrato inteligente
  cloud costs: >
    finops, cloud bill, aws bill, cloud cost, hosting cost, cloud spend*, reserved instance, cost?,
    spend?, spending?, coste?, costo?, custo?
