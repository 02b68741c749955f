"""What a study does: its settings, phases, allocation and audit trail."""
