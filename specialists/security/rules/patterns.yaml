# Patterns that other rules include by writing <NAME>. In a value's text, \x00 stands for a
# variable, \x03 for a parameter, \x01 for request data, and \x02 separates alternatives.
VARIABLE: '[\x00\x01\x03]'
SQL: >-
  (?is: \b select \s .{0,600}? \b from \b | \b insert \s+ (or \s+ \w+ \s+)? into \b
  | \b update \s .{0,200}? \b set \b | \b delete \s+ from \b | \b where \s | \b order \s+ by \b )
SQL_VALUE: >-
  (?i: ([=<>] | \b like | \b in \s* \( | \b values \s* \( [^)]{0,300}? | \b between)
  \s* \\? ["']? %* <VARIABLE> )
# A variable condition in a statement that also binds parameters is usually made of placeholders.
SQL_CLAUSE: >-
  (?i: \b (by | limit | offset) \s+ <VARIABLE> | \b (where | and | or) \s+ <VARIABLE> (?!.*\?) )
SQL_SCHEMA_CHANGE: (?i:\b (create | drop | alter | truncate | grant) \s+ (table | database | user | all) \b)
SQL_WITH_QUOTED_VALUE: (?is:^ \s* (select | insert | update | delete) \s .*? ['"] %* <VARIABLE>)
HTML: </?[a-zA-Z][\w-]*[\s>/]
CHOOSES_HOST: (^ | \x02) (\w+://[^/?\x02]* | //)? \x01
PASSWORD: (?i:passw(or)?d | passphrase | \b pwd? \b)
# For `near`, which starts with the function's name. Breach lookups and protocols' tokens store nothing.
HASHES_PASSWORD: >-
  (?is: ^ (?!.*(pwned | hibp | breach | cache | limit | token | sign\b)) ( \w*(hash | crypt | encode | digest)_?passw
  | \w*password_?(hash | digest) | \S* \s .*? (passw(or)?d | passphrase | \b pwd \b) ) )
SECRET_VALUE: >-
  (?i: token | secret | passw | nonce | salt | (\b | _) otp | session_?(id | key) | api_?key | csrf
  | (reset | verification | auth | confirmation)_?code )
WEAK_HASH: (?i:^ (md[245] | sha-?1) $)
LITERAL_KEY: ^ (?! _ $ | None $ | null $ | undefined $) [^\x00-\x03]{3,} $
