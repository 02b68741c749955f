"""Who takes part: participants, their credentials and invitations, their arms and their logs."""
