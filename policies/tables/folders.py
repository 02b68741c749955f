from policies.tables.sheet import MANIFEST, find_table  # noqa: F401
