# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
threshold: 0.25  # a review that is missed costs more than one that was not needed
risk: high
terms:
  someone hostile: >
    attacker, hacker, hostile, intruder, adversar*, bad actor, bad guy, stranger, outsider, rogue, evil,
    bot, spam*, scraper, scraping, fraud*, scam*, phish*, abuse, abusing, abusive, abused, cheat*,
    crook, thief, troll, disgruntled, ex employee, former employee, former staff, nosy, untrusted,
    suspicious, crafted, hostil, intruso, desconocido, extrano, estafa*, abus*, tramp*, invasor*,
    golpe, golpista, estranho, malintencionad*, mal intencionad*, ex empleado, exemplead*,
    ex funcionario, robo, sospech*, suspeit*
  taking what is not theirs: >
    thieves, get at, get hold, gets you in, get into, got into, log you in, logs you in, break into,
    promote themselves, takes its word, believes it, back door, backdoor, skip login, more than once?,
    still work?, keep working?, can still?, colar*, se promover, consegue ver, consegue acessar,
    puede ver, pueden ver, puede entrar, can see, can read, could read, can open, can download, can reach,
    steal*, stole*, leak*?, expos*?, hijack*, take over, takeover, forge, forged, forging, spoof*,
    tamper*, bypass*, get around, get past, get in $, break in, sneak*, snoop*, sniff*, eavesdrop*,
    intercept*, replay*, guess*, brute, enumerat*, harvest*, escalat*, pretend*, fake?, trick*,
    compromis*, exfiltrat*, reveal*, disclos*, probing, pose as, act as, make themselves, for free,
    without paying, robar*, robad*, roub*, filtracion, filtrad*, se filtr*, expuest*, expon*, suplant*,
    falsific*, manipul*, saltar*, saltarse, adivin*, fuerza bruta, hacerse pasar, vaz*?, burl*, forj*,
    adulter*, forca bruta, se passar, invad*, sin pagar, sem pagar, compromet*
  other people's things: >
    no one else, nobody else, their own?, wrong user, wrong person, wrong account, previous user,
    every user s, every customer s, any user, any customer, any account, any member, stranger s,
    colleague s, neighbour s, competitor s,
    someone else, somebody else, other people, other user, another user, other customer,
    another customer, other tenant, another tenant, other account, another account, other team,
    another team, other compan*, another compan*, other organi*, another organi*, other member,
    another member, each other?, everybody s, everyone s, everyone else, anyone else, not theirs,
    not their own, own data, not belong, do not own, another s, another person, otro usuario,
    otros usuarios, otro cliente, otros clientes, otra cuenta, otra empresa, otra persona, de otro,
    de otros, ajen*, de los demas, outro usuario, outros usuarios, outro cliente, outros clientes,
    outra conta, outra empresa, outra pessoa, de outro, de outros, dos outros, alhei*
  anyone at all: >
    anyone, anybody, whoever, someone?, somebody?, public*?, anonymous*, guest?, visitor?, open to,
    internet, world?, without logging, without signing, without account, without being, wide open,
    outside?, cualquier*, alguien?, anonim*, visitante, sin cuenta, sin iniciar, qualquer, alguem?,
    sem conta, sem login, sem estar, abiert*?, abert*?
  who may do what: >
    admin?, administrator, superuser, root?, staff?, owner?, moderator, viewer, only their, only owner,
    only staff, only admin, only manager, only member, allowed to, not allowed, access, restrict*,
    lock down, locked down, lock out, lockout, private, confidential, sensitive, isolat*, tenant,
    revoke*, banned, suspended, deactivated, invite?, invitation?, share link, sharing link, audit log,
    audit trail, who can, who may, should not see, must not see, never see, should not be able,
    administrador*, acceso, acceder, acesso, acessar, restring*, privad*, confidencia*, sensible,
    sensiveis, sensivel, revoc*, revog*, invitacion, convite, solo admin*, apenas admin*, so admin*,
    quien puede, quem pode, aislad*, isolad*, auditoria
  proof of who you are: >
    token?, key?, cookie, pin?, otp, one time?, reset link, recovery, forgot*?, remember me, verification,
    verify email, confirmation link, expire*, expiry?, signature?, signed?, hmac, hash*?, salt, nonce,
    captcha, account?, sign up?, signup?, registration?, identity, env?, connection string, vault, keychain,
    biometric*, fingerprint, really come, really from, really is, genuine, who they are, clave, chave,
    recuperac*, restablec*, redefin*, caduc*, expira*, firma, assinad*, verificac*, identidad*, cuenta?,
    conta?, olvid*, esquec*
  input that gets run: >
    markup, angle bracket, quote mark, or 1, gets run, gets executed, is evaluated, symlink, concaten*,
    tal cual, direto para, sem tratamento, template injection, prompt injection, zip bomb,
    script tag, script?, html?, iframe, onerror, javascript?, innerhtml, dangerouslysetinnerhtml, eval,
    exec, shell?, subprocess, os system, pickle, deseriali*, unpickl*, yaml load, xml?, xxe, concatenat*,
    interpolat*, raw sql, string format*, f string, unescaped, escap*?, saniti*, sanea*, apostrophe,
    single quote, semicolon, traversal, dotdot, passwd, arbitrary, user supplied, user provided,
    user input, straight into, directly into, pasted into, as is?, unchecked, unvalidated, sandbox*,
    upload*?, redirect*?, any url, any file, any path, any address, internal network, localhost,
    executable, macro, svg?, their own code, comilla, aspas, ejecut*?, execut*?, subida, subir archivo,
    redirig*, redirecion*, sin validar, sem validar, directamente en, direto na, direto no
  defences: >
    rate limit*, throttl*, cors, csp, content security, hsts, https, http only, httponly, samesite,
    firewall, allowlist, whitelist, mask*, redact*, scrub*, protect*, hardcoded?, hard coded?, committed?,
    git history, debug mode, stack trace, advisory, advisories, supply chain, typosquat*, attempts?,
    flood*, hammer*, denial of service, ddos, bucket, proteg*, protej*, enmascar*, mascar*, intentos,
    tentativas, hardcodead*
  danger: >
    safe, safely, safety?, danger*, risk*?, worst?, harm, trust*, worr*, scary, damage, hole, weak*,
    go wrong?, segur*, peligr*, riesgo?, perig*, risco?, confia*, brecha, agujero, debil*, frac*
