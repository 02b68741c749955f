"""The SQLite file: connections, transactions, formats and the event log."""
