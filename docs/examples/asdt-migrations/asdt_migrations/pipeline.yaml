phases:
  schema: {mode: design, reads: [pm/requirements]}
parts:
  migrations:
    files: ["**/{migration,migrations,migrate,alembic}/**"]
