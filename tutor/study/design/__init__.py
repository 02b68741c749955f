"""What a study does: its phases, plans, looks and audit trail."""
