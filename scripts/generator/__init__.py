"""Makes code, the scene schema and parts of the manual from declarations. See scripts/generate."""
