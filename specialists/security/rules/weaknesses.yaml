# `severity` is by where the value comes from: request, caller (a parameter), internal (computed
# by the program), constant, or any. An origin that is left out is not reported. A parameter is
# never high: its callers are out of sight, and they usually pass a value that is safe.
# `safe` matches the dotted names of functions whose result is harmless here, and `fixed` those of
# attributes that are. Under an `if` that matches `opt_in`, a finding is low.

sql-injection:
  title: SQL built from a variable
  cwe: CWE-89
  severity: {request: critical, caller: medium, internal: medium}
  safe: (?i) (quote | escape | sanitiz | identifier | placeholder) \w* $ | \b sql\.Literal $ | ^qn$
  mend: >-
    Keep the SQL constant and pass values as bound parameters. Pick table names, column names and
    sort orders from a fixed list.
nosql-injection:
  title: Database query shaped by a variable
  cwe: CWE-943
  severity: {request: critical, caller: medium}
  mend: Use query operators instead of $where, and convert each request value to a string or number.
shell-injection:
  title: Shell command built from a variable
  cwe: CWE-78
  severity: {request: critical, caller: medium, internal: medium}
  safe: (?i) (quote | escape) \w* $ | ^shlex\.join$
  fixed: ^(sys\.executable | process\.(execPath | pid))$
  mend: >-
    Run the program without a shell and pass its arguments as a list (subprocess.run([...]) in
    Python, execFile or spawn in Node). The program itself must not be the user's choice.
code-injection:
  title: Variable run as code
  cwe: CWE-95
  severity: {request: critical, caller: medium, internal: medium}
  safe: ^(repr | JSON\.stringify)$
  mend: >-
    Parse the input as data (JSON, or ast.literal_eval in Python), or look the operation up in a
    fixed table. Restricting globals or using Node's vm module does not make evaluation safe.
template-injection:
  title: Template source built from a variable
  cwe: CWE-1336
  severity: {request: critical, caller: medium, internal: medium}
  mend: Keep the template constant and pass the value to it as a context variable.
unescaped-html:
  title: Variable written to HTML without escaping
  cwe: CWE-79
  severity: {request: medium, caller: medium, internal: low}
  safe: >-
    (?i) (escape | sanitiz | purify | clean | encode_?html | html_?encode | format_html | render
    | encodeURI | urlencode | quote | url_for | get_url | reverse | jsonify | gettext) \w* $
    | (^ | \.) (esc | _ | xss | flatatt | html_params) $ | \.urls\.
  mend: >-
    Render it through a template that escapes, or set it as text (textContent). If it must hold
    markup, pass it through an HTML sanitiser first.
autoescape-off:
  title: Template escaping turned off
  cwe: CWE-79
  severity: {any: medium}
  mend: Turn autoescape on for every template that produces HTML.
path-traversal:
  title: File path chosen by the client
  cwe: CWE-22
  severity: {request: medium}
  safe: >-
    (?i) (secure_filename | basename | safe_?join | sanitiz\w* | hexdigest | \.base
    | \.ext | extension | substring | \.param | urlparam | \.vars | pathvalue) $
  needs_slash: true
  fixed: ^req\.file\.(path | filename) $
  mend: >-
    Resolve the path and check that it is still inside the intended folder, or use the framework's
    helper (send_from_directory, or sendFile with `root`). Joining alone lets "../" through.
ssrf:
  title: Outgoing request to a host chosen by the client
  cwe: CWE-918
  severity: {request: medium}
  safe: (encodeURIComponent | quote | quote_plus) $
  fixed: ^(window\. | document\.)?location\. | ^document\.   # in a browser it is no forgery
  mend: >-
    Accept only hosts from a fixed list, refuse private and link-local addresses after resolving
    the name, and do not follow redirects.
open-redirect:
  title: Redirect to an address chosen by the client
  cwe: CWE-601
  severity: {request: medium}
  safe: (?i) (url_for | reverse) $
  fixed: (^ | \.)(req | request)\.(path | url | originalUrl) $
  mend: Redirect only to a relative path or to a host from a fixed list.
unsafe-deserialisation:
  title: Deserialiser that can run code
  cwe: CWE-502
  severity: {request: critical, caller: medium, internal: low}
  safe: pickle\.dumps $
  mend: >-
    Use a data-only format such as JSON. If this format must stay, load only bytes that the
    program wrote itself, and verify an HMAC over them first.
xml-entities:
  title: XML parser that expands external entities
  cwe: CWE-611
  severity: {any: high}
  mend: Turn entity expansion off, so that a document cannot read local files or reach the network.
weak-password-hash:
  title: Password hashed with a fast hash
  cwe: CWE-327
  severity: {any: high}
  mend: Hash passwords with Argon2id, scrypt or bcrypt, and rehash the stored ones at next sign-in.
weak-cipher:
  title: Broken cipher, mode or key size
  cwe: CWE-327
  severity: {any: medium}
  mend: >-
    Use AES-GCM or ChaCha20-Poly1305 with a fresh nonce for each message, and RSA keys of at least
    2048 bits.
weak-random:
  title: Secret made with a predictable random generator
  cwe: CWE-338
  severity: {any: medium}
  mend: Use the secrets module in Python, or crypto.randomBytes or crypto.randomUUID in Node.
tls-verification-off:
  title: TLS certificate check turned off
  cwe: CWE-295
  severity: {any: high}
  opt_in: (?i) verif | insecure | ssl | tls | cert | hostname | skip | signed | trust | reject
  mend: Leave verification on. For a private certificate authority, give the client its CA bundle.
weak-tls-version:
  title: Obsolete TLS version allowed
  cwe: CWE-326
  severity: {any: medium}
  mend: Require TLS 1.2 or later.
host-key-unchecked:
  title: Unknown SSH host keys accepted
  cwe: CWE-295
  severity: {any: medium}
  mend: Load known_hosts and reject hosts that are not in it.
token-unverified:
  title: JSON web token accepted without a signature check
  cwe: CWE-347
  severity: {any: medium}
  mend: Verify the signature with a key and a fixed list of algorithms that leaves out "none".
debug-server:
  title: Debugger enabled on the web server
  cwe: CWE-489
  severity: {any: medium}
  mend: Take the debug flag from the environment, off by default. The debugger's console runs code.
actuator-exposed:
  title: Sensitive Spring actuator endpoints exposed over HTTP
  cwe: CWE-200
  severity: {any: high}
  mend: >-
    List only the endpoints that you need, such as health and info. Others show the configuration or
    the memory, or change logging, so put them behind a login or on a private management port.

# For these three the severity depends on where the secret is: see secret_scan.py.
leaked-token:
  title: "{kind} in the repository"
  cwe: CWE-798
  severity: {any: critical}
  mend: >-
    Revoke it and issue a new one, since deleting it leaves it in the history. Read the new one
    from the environment or a secret store.
private-key:
  title: Private key in the repository
  cwe: CWE-321
  severity: {any: critical}
  mend: >-
    If anything real trusts this key, replace it and keep the new one outside the repository.
    Tests can generate their own.
hardcoded-credential:
  title: Hard-coded credential
  cwe: CWE-798
  severity: {any: high}
  mend: >-
    Read it from the environment or a secret store, with no default, and change it wherever this
    value has been used.
