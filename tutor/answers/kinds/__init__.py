"""A judge for each kind of key, which follows `Kind`. None imports another."""
