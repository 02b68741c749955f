"""Tables in, policies out. Knows no physics, terminal or SQLite."""

RELEASE = "0.3.0"
