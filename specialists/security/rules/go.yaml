# Go. python.yaml explains the fields. A parameter stands for its type, as in `http.Request.URL`.
# These rules are few on purpose: gosec's SARIF gives more.

request_data: >-
  ^http\.Request\. (URL\.(Query | RawQuery) | (Post)?Form(Value)? | PathValue | Header | Cookie) \b
  | ^(gin\.Context | echo\.Context | fiber\.Ctx)\. ((Default)?(Query | PostForm) | QueryParam
  | Params? | FormValue | GetHeader) $ | ^(mux\.Vars | chi\.URLParam)$
harmless: ^(len | u?int\d* | strconv\.(Atoi | Itoa | Parse\w+ | Format\w+) | uuid\.\w+)$
passes_through: >-
  ^(string | (file)?path\.(Join | Abs) | strings\.(TrimSpace | ToLower | ToUpper)
  | url\.(Query | Path)Unescape)$

sinks:
  - &sql
    rule: sql-injection
    call: \.((Must)?Exec | Query(Row)?x? | Prepare | Raw | Select | Get)(Context)?$
    argument: [0, 1]
    built: true
    text: (?s) ^ (?=.*?<SQL>) .*? (<SQL_VALUE> | \x01)
    severity: {request: critical}
  - <<: *sql
    text: <SQL_WITH_QUOTED_VALUE>
    severity: {caller: medium}
  - <<: *sql
    call: \.Where$
    argument: [0]
    text: <SQL_VALUE>
  - rule: shell-injection
    call: ^exec\.Command(Context)?$
    argument: [2, 3]
    code: sh",\s*"-l?c" | "/[cC]"
    severity: {request: critical, caller: medium}
  - rule: shell-injection
    call: ^exec\.Command$
    text: ^\x01
    severity: {request: critical}
  - rule: unescaped-html
    call: ^template\.HTML$
    severity: {request: medium}
  - rule: path-traversal
    call: ^(os | ioutil)\.(Open(File)? | (Read | Write)File | Create | Remove(All)?)$ | Context\.File$
  - rule: path-traversal
    call: ^http\.ServeFile$
    argument: [2]
  - rule: ssrf
    call: ^http\.(Get | Post | Head)$
    text: <CHOOSES_HOST>

  - rule: weak-password-hash
    call: ^(md5 | sha1)\.(Sum | New)$
    argument: []
    near: <HASHES_PASSWORD>
  - rule: weak-cipher
    call: ^(des | rc4)\.New\w*Cipher$
    argument: []
  - rule: tls-verification-off
    setting: (^ | \.)InsecureSkipVerify$
    code: '[:=]\s*true$'
  - rule: host-key-unchecked
    call: ^ssh\.InsecureIgnoreHostKey$
    argument: []
  - rule: hardcoded-credential
    call: \.SignedString$ | ^(sessions\.NewCookieStore | cookie\.NewStore)$
    text: <LITERAL_KEY>
