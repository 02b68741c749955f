from policies.tables.cells import parse_number  # noqa: F401
