"""What every front end shares: the session, its sentences and its store."""
