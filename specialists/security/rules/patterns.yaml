# Patterns that other rules include by writing <NAME>. In a value's text, \x00 stands for a
# variable, \x01 for request data, and \x02 separates alternatives.
SQL: >-
  (?is: \b select \s .{0,600}? \b from \b | \b insert \s+ (or \s+ \w+ \s+)? into \b
  | \b update \s .{0,200}? \b set \b | \b delete \s+ from \b | \b where \s | \b order \s+ by \b )
SQL_VALUE: >-
  (?i: ([=<>] | \b like | \b in \s* \( | \b values \s* \( [^)]{0,300}? | \b between)
  \s* \\? ["']? %* [\x00\x01] )
# A variable condition in a statement that also binds parameters is usually made of placeholders.
SQL_CLAUSE: >-
  (?i: \b (by | limit | offset) \s+ [\x00\x01] | \b (where | and | or) \s+ [\x00\x01] (?!.*\?) )
SQL_SCHEMA_CHANGE: (?i:\b (create | drop | alter | truncate | grant) \s+ (table | database | user | all) \b)
SQL_WITH_QUOTED_VALUE: (?is:^ \s* (select | insert | update | delete) \s .*? ['"] %* [\x00\x01])
HTML: </?[a-zA-Z][\w-]*[\s>/]
CHOOSES_HOST: (^ | \x02) (\w+://[^/?\x02]* | //)? \x01
PASSWORD: (?i:passw(or)?d | passphrase | \b pwd? \b)
SECRET_VALUE: >-
  (?i: token | secret | passw | nonce | salt | (\b | _) otp | session_?(id | key) | api_?key | csrf
  | (reset | verification | auth | confirmation)_?code )
BOOKKEEPING: >-
  (?i: cache | etag | checksum | fingerprint | file_?name | path | gravatar | colou?r | shasum
  | uuid | dedup | websocket | content.?md5 | \[:\d+\] )
WEAK_HASH: (?i:^ (md[245] | sha-?1) $)
LITERAL_KEY: ^ (?! _ $ | None $ | null $ | undefined $) [^\x00-\x02]{3,} $
