# The points that a field (fields.yaml) or a manner (language.yaml) adds to each dimension.
# Scope is learned instead.
integration:
  outside services: 1
  interfaces between programs: 1
  payments: 1
  distributed work: 1
  sweeping: 1
  upheaval: 1
infrastructure:
  operations: 1
  databases: 1
  observability: 1
  distributed work: 1
  upheaval: 2
knowledge:
  unknowns: 1
  system structure: 1
  distributed work: 1
  machine learning: 1
  embedded systems: 1
  blockchains: 1
  law: 1
risk:
  security: 2
  credentials: 2
  identity: 2
  payments: 2
  privacy: 2
  irreversible: 2
  upheaval: 1
