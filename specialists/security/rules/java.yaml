# Java. python.yaml explains the fields. A parameter stands for its type, and `new File(...)` is a
# call to `File`. These rules are few on purpose: SpotBugs' or CodeQL's SARIF gives more.

request_data: >-
  ^HttpServletRequest\.get(Parameter(Values)? | Header | QueryString | InputStream | Reader)$
  | ^MultipartFile\.getOriginalFilename$
harmless: ^(Integer | Long | Double | Boolean | UUID)\.\w+$ | \.(length | size)$
passes_through: ^(String(Builder | Buffer | \.valueOf)? | URLDecoder\.decode | URL | URI(\.create)?)$

sinks:
  - &sql
    rule: sql-injection
    call: >-
      \.(execute(Query | Update)? | prepare(Statement | Call) | create(Native | SQL)?Query
      | query(For\w+)? | update | addBatch)$
    built: true
    text: (?s) ^ (?=.*?<SQL>) .*? (<SQL_VALUE> | \x01)
    severity: {request: critical}
  - <<: *sql
    text: <SQL_WITH_QUOTED_VALUE>
    severity: {caller: medium}
  - rule: shell-injection
    call: ^Runtime\.getRuntime\(\)\.exec$
    severity: {request: critical, caller: medium}
  - rule: shell-injection
    call: ^ProcessBuilder$
    argument: [0, 2]
    code: sh",\s*"-l?c" | "/[cC]" | \(\w+\)$
    text: (^ | -c\x02) [^\x02]*\x01
    severity: {request: critical}
  - rule: code-injection
    call: \.parseExpression$ | (?i:engine\w* | GroovyShell) (\(\))? \.eval(uate)?$
    severity: {request: critical}
  - rule: unsafe-deserialisation
    call: ^(ObjectInputStream | XMLDecoder)$
    severity: {request: critical}
  - rule: path-traversal
    call: ^(File | File(In | Out)putStream | File(Reader | Writer) | Paths\.get | Path\.of)$
    argument: [0, 1]
  - rule: ssrf
    call: ^URL\(\)\.open(Stream | Connection)$
    argument: [receiver]
    text: <CHOOSES_HOST>

  - rule: weak-password-hash
    call: ^MessageDigest\.getInstance$
    text: <WEAK_HASH>
    near: <HASHES_PASSWORD>
  - rule: weak-password-hash
    call: ^DigestUtils\.(md5 | sha1)\w*$
    argument: []
    near: <HASHES_PASSWORD>
  - rule: weak-cipher
    call: ^Cipher\.getInstance$
    text: (?i) ^(DES | RC[24] | Blowfish | AES/ECB | AES$)
  - rule: tls-verification-off
    call: \.(set(Default | SSL)?H | h)ostnameVerifier$
    argument: []
    code: (Noop\w+(\.INSTANCE | \(\)) | ALLOW_ALL\w+ | ->\s*true) \s*\)$
  - rule: hardcoded-credential
    call: ^Jwts\..*\.(signWith | setSigningKey)$ | ^(Algorithm\.HMAC\d+ | Keys\.hmacShaKeyFor)$
    argument: [1, 0]
    text: <LITERAL_KEY>
  - rule: hardcoded-credential
    call: ^SecretKeySpec$
    text: <LITERAL_KEY>
