"""YAML loading, the catalog of content, and battle records."""
