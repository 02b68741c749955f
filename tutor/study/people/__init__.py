"""Who takes part: participants, rosters, credentials and invitations."""
