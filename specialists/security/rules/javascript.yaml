# JavaScript and TypeScript. python.yaml explains the fields.

request_data: >-
  (^ | \.) (req | request | ctx) \. (query | body | params | param | headers | header | cookies
  | files? | url | originalUrl | path | payload | json | formData | nextUrl) \b
  | ^event\. (queryStringParameters | pathParameters | body) \b
  | ^((window | document)\.)? location\. (hash | search) | ^document\. (URL | referrer) \b
  | (^ | \.) (searchParams | URLSearchParams\(\)) \.get$
harmless: >-
  ^(Number | Boolean | parseInt | parseFloat | BigInt | Math\.\w+ | Number\.\w+ | Date(\.now)?)$
  | \.(toFixed | toISOString | randomUUID)$
passes_through: >-
  ^(String | decodeURI(Component)? | unescape | atob | Buffer\.from | JSON\.parse | URL
  | url\.(parse | URL) | (querystring | qs)\.parse | path\.(posix\.)?(join | resolve | normalize)
  | util\.format)$

sinks:
  - &sql
    rule: sql-injection
    call: >-
      (^ | \.) (query\w* | execute\w* | exec | run | all | get | each | prepare | raw | \w+Raw
      | \$\w+RawUnsafe | unsafe | any | one | many | none | oneOrNone) $
    built: true
    text: (?s) ^ (?=.*?<SQL>) .*? <SQL_VALUE>
  - <<: *sql
    text: (?s) ^ (?=.*?<SQL>) .*? <SQL_CLAUSE>
    severity: {request: critical, caller: medium}
  - <<: *sql
    text: <SQL>
    severity: {request: critical}
  - <<: *sql
    call: \.(\w+Raw | raw | (and | or)?[wW]here | literal)$
    text: <SQL_VALUE>
  - rule: sql-injection
    call: >-
      (?i) (db | pool | conn\w* | sql\d? | sequelize | knex | pg\.\w+) (\(\))? \.(query | execute |
      raw)$ | RawUnsafe$
    text: ^\x01$ | <SQL_SCHEMA_CHANGE>
    severity: {request: critical}
  - rule: nosql-injection   # a JSON body can put an operator such as {$ne: null} in a value's place
    call: \.(find | findOne\w* | (update | delete)(One | Many))$
    code: \(\s*(req\.(body | query)\s*[,)] | \{[^{}]*:\s*req\.body\.\w+\s*[,}])
    severity: {request: medium}
  - rule: nosql-injection
    setting: ^\$where$

  - rule: shell-injection
    call: ^(child_process\.exec(Sync)? | shelljs\.exec | execa\.shell(Sync)?)$
  - rule: shell-injection
    call: &spawn ^child_process\.(spawn | execFile)(Sync)?$ | ^execa(\.\w+)?$
    argument: [0, 1]
    option: {shell: ^true$ | sh$}
    severity: {request: critical, caller: medium, internal: low}
  - rule: shell-injection
    call: *spawn
    argument: [1]
    text: '^-c \x02 [^\x02]*<VARIABLE>'
    code: 'sh["'']'
  - rule: shell-injection
    call: *spawn
    severity: {request: critical}

  - rule: code-injection
    call: ^((window | global | globalThis)\.)?eval$ | ^vm\.(runIn\w+ | Script | compileFunction)$
  - rule: code-injection
    call: ^Function$
    argument: [0, 1, 2, 3]
    severity: {request: critical, caller: medium, internal: low}
  - rule: template-injection
    call: >-
      (?i) ^(ejs | pug | jade | handlebars | dot | lodash | underscore | _)\.(render | compile |
      template)$ | \.renderString$
    severity: {request: critical}

  - rule: unescaped-html
    setting: ^__html$
  - rule: unescaped-html
    setting: \.(inner | outer)HTML$
    built: true
  - rule: unescaped-html   # a whole value is usually markup that the server rendered
    setting: \.(inner | outer)HTML$
    severity: {request: medium}
  - rule: unescaped-html
    call: ^document\.write(ln)?$ | \.bypassSecurityTrustHtml$
  - rule: unescaped-html
    call: \.insertAdjacentHTML$
    argument: [1]
  - rule: unescaped-html
    call: ^(\$ | jquery | jQuery)\(\).*\.(html | append | prepend)$
    severity: {request: medium}
  - rule: unescaped-html
    call: ^(\$ | jquery | jQuery)\(\).*\.html$
    built: true
    text: <HTML>
  - &response
    rule: unescaped-html
    call: ^(res | response)\.(\w+\(\)\.)*(send | write | end)$
    built: true
    unless: \.(send | end)\(\s*[{\[] | text/plain | type\(["']text["']
    severity: {request: medium}
  - <<: *response
    built: false
    code: \(req\.(query | params)\.\w+\)$
  - rule: unescaped-html
    setting: ^ctx\.body$
    built: true
    text: <HTML>
    severity: {request: medium}
  - rule: autoescape-off
    setting: ^autoescape$
    text: ^false$

  - rule: path-traversal
    call: >-
      ^(fs | fs-extra | graceful-fs)\.(promises\.)?((read | write | append | copy)File | readdir | unlink | rm
      | rmdir | remove | rename | open | create(Read | Write)Stream)(Sync)?$
      | ^(res | response)\.(\w+\(\)\.)*(send[fF]ile | download)$
    unless: '[{,]\s*root\s*[:,}]'
  - rule: ssrf
    call: &http_calls >-
      ^(fetch | (node-fetch | axios | got | needle | superagent | request | undici | https?)
      (\.(get | post | put | patch | delete | head | request | fetch))?)$
    text: <CHOOSES_HOST>
    unless: ^[\w.]+\(\s*\{
  - rule: ssrf
    call: *http_calls
    argument: []
    option: {url: <CHOOSES_HOST>}
  - rule: open-redirect
    call: ^(res | response | ctx | reply)\.redirect$
    argument: [0, 1]
    text: <CHOOSES_HOST>

  - rule: unsafe-deserialisation
    call: >-
      (^ | \.)unserialize$ | ^(serialize-to-js\.deserialize | funcster\.deepDeserialize |
      cryo\.parse)$
    mend: >-
      Use JSON.parse. This library rebuilds functions from its input and can be made to run them.
  - rule: xml-entities
    setting: ^noent$
    text: ^true$

  - &password_hash
    rule: weak-password-hash
    call: (^ | \.)createHash$
    text: <WEAK_HASH>
    near: <HASHES_PASSWORD>
  - <<: *password_hash
    text: (?i)^sha-?(256 | 512)$
    severity: {any: medium}
  - <<: *password_hash
    call: (?i)^(md5 | sha1 | crypto-?js\.(md5 | sha1))$
    text: null
  - rule: weak-cipher
    call: \.create(Cipher | Decipher)$ | (?i:^crypto-?js\.(DES | TripleDES | RC4)\.encrypt$)
    argument: []
  - rule: weak-cipher
    call: \.create(Cipher | Decipher)iv$
    text: (?i)^(des | rc[24] | bf | blowfish) | ecb
  - rule: weak-cipher
    setting: ^mode$
    code: \.mode\.ECB$
  - rule: weak-cipher
    setting: ^modulusLength$
    text: ^(512 | 768 | 1024)$
  - rule: weak-random
    call: ^Math\.random$
    argument: []
    near: <SECRET_VALUE>

  - rule: tls-verification-off
    setting: (^ | \.)(rejectUnauthorized | strictSSL)$
    text: ^(false | 0)$
  - rule: tls-verification-off
    setting: NODE_TLS_REJECT_UNAUTHORIZED$
    text: ^0$
  - rule: weak-tls-version
    setting: ^(secureProtocol | minVersion)$
    text: '^(SSLv[23] | TLSv1([._]1)?)(_method)?$'
  - rule: token-unverified
    call: ^(jsonwebtoken | jwt)\.verify$
    argument: []
    code: '["'']none["'']'
  - rule: hardcoded-credential
    call: ^(jsonwebtoken | jwt)\.(sign | verify)$
    argument: [1]
    text: <LITERAL_KEY>
  - rule: hardcoded-credential
    call: ^(express | cookie)-session$
    argument: []
    option: {secret: <LITERAL_KEY>}
