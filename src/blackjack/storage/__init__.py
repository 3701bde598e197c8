"""All the SQL: the schema, profiles, games and history."""
