"""The SQLite file: connections, transactions and formats."""
