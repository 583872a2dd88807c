# Every pattern is a verbose regular expression, searched for. Names are dotted, with imports and
# aliases followed, and "()" for the result of a call.
#
# A sink names a `rule` in weaknesses.yaml and one of:
#   call       the function's name. `argument` lists the positions and keywords that matter
#              (default: the first; "receiver" is the object of a method), and `option` the keywords
#              that must have a given value
#   setting    the target of an assignment, a keyword argument or a property
#   returned   the route decorator of a function whose return value matters
# It may also ask for:
#   text       the value's text, with a marker for each variable part (see patterns.yaml)
#   built      literal text put together with a variable
#   code       the source of the call or setting; `unless` is the opposite
#   near       that source, its line, or the name of the enclosing function
# and may override the rule's `severity` and `mend`. For one CWE and line, the first sink wins.

request_data: >-
  (^ | \.) (request | req) \. (args | form | forms | values | json | get_json | data | get_data
  | cookies | get_cookie | headers | files | GET | POST | FILES | COOKIES | META | body | stream
  | query | params | query_params | path_params | query_string | match_info | post | path) \b
  | ^self\. (get_(query_ | body_)?arguments? | rfile) \b | ^cgi\.FieldStorage
  | ^event\. (queryStringParameters | pathParameters | body) \b
harmless: >-
  ^(int | float | bool | len | round | range | uuid\.\w+ | os\.getpid)$ | \.(strftime | isoformat)$
passes_through: >-
  ^(str | bytes | list | tuple | sorted | dict | compile | (os\.)?path\.(join | abspath | normpath
  | realpath | expanduser) | pathlib\.\w*Path | base64\.\w+ | binascii\.\w+ | bytes\.fromhex
  | codecs\.decode | (zlib | gzip)\.decompress | io\.(Bytes | String)IO | json\.loads
  | textwrap\.dedent | shlex\.split | urllib\.(parse\.)?(unquote\w* | urljoin | parse_qs)
  | urllib\.request\.Request | sqlalchemy\.([\w.]+\.)?text | .*\bdb\.text)$

sinks:
  - &sql
    rule: sql-injection
    call: &sql_calls >-
      (^ | \.) (execute\w* | exec_driver_sql | query\w* | raw | RawSQL | read_sql\w* | sql
      | fetch(row | val | _?all | _?one)? | run_(query | sql) | exec | scalars? | from_statement) $
    argument: [0, sql, query, statement, operation]
    built: true
    text: (?s) ^ (?=.*?<SQL>) .*? <SQL_VALUE>
  - <<: *sql
    text: (?s) ^ (?=.*?<SQL>) .*? <SQL_CLAUSE>
    severity: {request: critical, caller: medium}
  - <<: *sql
    text: <SQL> | (?i:^drop \s+ table \s)
    severity: {request: critical}
  - rule: sql-injection
    call: >-
      \.(execute(many | script)? | exec_driver_sql | raw | RawSQL | read_sql\w*)$
    text: (^ | \x02) \x01 | <SQL_SCHEMA_CHANGE> | <SQL_VALUE>
    severity: {request: critical}
  - rule: sql-injection
    call: \.extra$ | ^sqlalchemy\.([\w.]+\.)?text$
    argument: [0, where, select]
    built: true
    text: (?s) ^ (?!.*?<SQL>) .*? <SQL_VALUE>   # a whole statement is reported where it is run
  - rule: sql-injection
    call: ^sqlalchemy\.([\w.]+\.)?text$
    text: ^\x01
    severity: {request: critical}
  - rule: nosql-injection
    setting: ^\$where$

  - rule: shell-injection
    call: >-
      ^(os\.(system | popen\d?) | (subprocess | commands)\.get(status)?output
      | asyncio\.(subprocess\.)?create_subprocess_shell)$
    argument: [0, cmd, command]
  - rule: shell-injection
    call: &subprocess ^subprocess\.(run | call | check_call | check_output | Popen)$
    argument: [0, args]
    option: {shell: ^(True | 1)$}
  - rule: shell-injection
    call: *subprocess
    argument: [0, args]
    text: ^[\w/]*\b(ba | z)?sh \x02 -l?c \x02 [^\x02]*<VARIABLE>
  - rule: shell-injection
    call: *subprocess
    argument: [0, args]
    text: ^\x01
    severity: {request: critical}
  - rule: shell-injection
    call: \.exec_command$
    built: true

  - rule: code-injection
    call: ^(builtins\.)?(eval | exec)$
    unless: \.read(_text)?\(\) | \b compile\(   # running a file is the purpose of such code
  - rule: code-injection
    call: ^(builtins\.)?(eval | exec)$
    severity: {request: critical}
  - rule: template-injection
    call: (^ | \.)render_template_string$
    argument: [0, source]
  - rule: template-injection
    call: >-
      ^(jinja2 | mako\.template | django\.template | tornado\.template)\.Template$ |
      (?i:env\w*(\(\))?)\.from_string$
    severity: {request: critical}

  - rule: unescaped-html
    call: &markup (^ | \.)(Markup | mark_safe | SafeString)$
    severity: {request: medium}
  - rule: unescaped-html
    call: *markup
    built: true
    text: <HTML>
  - rule: unescaped-html
    call: (^ | \.)(HttpResponse | HTMLResponse | make_response)$ | ^flask\.Response$ | ^self\.write$
    argument: [0, content]
    built: true
    unless: text/(plain | csv) | json
    severity: {request: medium}
  - rule: unescaped-html
    returned: route | expose
    built: true
    unless: ^[{\[] | ^dict\( | text/plain | ^[^"']*\{
    severity: {request: medium}
  - rule: unescaped-html
    returned: HTMLResponse
    built: true
    severity: {request: medium}
  - rule: autoescape-off
    call: ^jinja2\.\w+$
    argument: []
    option: {autoescape: ^False$}

  - rule: path-traversal
    call: >-
      ^((io\. | codecs\. | os\. | aiofiles\.)?open | os\.(remove | unlink | rmdir | listdir | rename)
      | shutil\.(rmtree | copy(2 | file | tree)? | move) | flask\.send_(file | from_directory)
      | (fastapi | starlette)\.responses\.FileResponse | .*request\.files.*\.save)$
    argument: [0, file, path]
  - rule: path-traversal
    call: ^shutil\.(copy(2 | file | tree)? | move)$
    argument: [1, dst]
  - rule: path-traversal
    call: \.((read | write)_(text | bytes) | unlink)$
    argument: [receiver]
  - &ssrf
    rule: ssrf
    call: >-
      ^(requests | httpx | aiohttp)\.(\w+\(\)\.)?(get | post | put | patch | delete | head)$
      | ^urllib2?\.(request\.)?(urlopen | urlretrieve)$
    argument: [0, url]
    text: <CHOOSES_HOST>
  - <<: *ssrf
    call: ^(requests | httpx | urllib3)\.(\w+\(\)\.)?request$
    argument: [1, url]
  - rule: open-redirect
    call: (^ | \.)(redirect | HttpResponseRedirect | RedirectResponse)$
    argument: [0, url]
    text: <CHOOSES_HOST>

  - rule: unsafe-deserialisation
    call: >-
      ^((_ | c | cloud)?[pP]ickle | dill | marshal)\.(loads? | Unpickler)$ | ^jsonpickle\.(decode | loads)$
  - rule: unsafe-deserialisation
    call: ^(shelve\.open | joblib\.load | pandas\.read_pickle | torch\.load)$
    unless: weights_only\s*=\s*True
    severity: &loads_a_file {request: critical, caller: low}
  - rule: unsafe-deserialisation
    call: ^numpy\.load$
    option: {allow_pickle: ^True$}
    severity: *loads_a_file
  - rule: unsafe-deserialisation
    call: ^yaml\.(unsafe_)?load(_all)?$
    argument: [0, stream]
    unless: (Safe | Base | Full)\w*Loader
    mend: Use yaml.safe_load, which builds plain data and never Python objects.
  - rule: xml-entities
    call: ^lxml\.
    argument: []
    option: {resolve_entities: ^True$}

  - &password_hash
    rule: weak-password-hash
    call: ^hashlib\.(md5 | sha1)$ | \.(MD[245] | SHA1?)\.new$ | \.hashes\.(MD5 | SHA1)$
    argument: []
    near: <HASHES_PASSWORD>
    unless: usedforsecurity\s*=\s*False
  - <<: *password_hash
    call: ^hashlib\.new$
    argument: [0, name]
    text: <WEAK_HASH>
  - <<: *password_hash
    call: ^hashlib\.sha(224 | 256 | 384 | 512)$
    code: <PASSWORD>
    severity: {any: medium}
  - rule: weak-cipher
    call: >-
      ^Crypto(dome)?\.Cipher\.(DES3? | ARC[24] | Blowfish | XOR)\.new$
      | \.algorithms\.(TripleDES | ARC4 | Blowfish | IDEA)$ | \.modes\.ECB$
    argument: []
  - rule: weak-cipher
    call: ^Crypto(dome)?\.Cipher\.
    argument: []
    code: \b MODE_ECB \b
  - rule: weak-cipher
    call: \.[rd]sa\.generate_private_key$ | \.[RD]SA\.generate$
    argument: [key_size, bits, 1, 0]
    text: ^(512 | 768 | 1024)$
  - rule: weak-random
    call: ^random\.(random | randint | randrange | choices? | sample | getrandbits | randbytes)$
    argument: []
    near: <SECRET_VALUE>

  - rule: tls-verification-off
    call: >-
      ^(requests | httpx)\. | (Client | Session)$
      | (^ | \.)(get | post | put | patch | delete | head | request | send | client | resource)$
    argument: []
    option: {verify: ^False$}
  - rule: tls-verification-off
    call: ^aiohttp\.
    argument: []
    option: {ssl: ^False$}
  - rule: tls-verification-off
    setting: \.verify$ | (^ | \.)(check_hostname | verify_ssl | verify_certs | validate_certs?)$
    code: ^[^:]*=\s*False$
  - rule: tls-verification-off
    setting: (verify_mode | cert_reqs | _https_context)$
    code: =\s*["']?[\w.]*(CERT_NONE | _create_unverified_context)["']?$
  - rule: tls-verification-off
    call: ^ssl\._create_unverified_context$
    argument: []
  - rule: weak-tls-version
    call: ^ssl\.(SSLContext | wrap_socket)$
    argument: []
    code: PROTOCOL_(SSLv[23] | TLSv1 | TLSv1_1) \b
  - rule: host-key-unchecked
    call: \.set_missing_host_key_policy$
    argument: []
    code: AutoAdd | Warning
  - rule: token-unverified
    call: \b jwt\.decode$
    argument: []
    code: verify(_signature["']\s*:\s* | \s*=\s*) False | (?i:["']none["'])
  - rule: hardcoded-credential
    call: \b jwt\.(en | de)code$
    argument: [1, key]
    text: <LITERAL_KEY>
  - rule: hardcoded-credential
    setting: \.secret_key$ | (^ | \.)(JWT_)?SECRET_KEY$ | ^JWT_SECRET$
    text: <LITERAL_KEY>
    unless: '\{\{'
  - rule: debug-server
    call: (?i)(app\w* | flask) (\(\))? \.run$
    argument: []
    option: {debug: ^True$}
