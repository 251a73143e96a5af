"""The gauges that rate a design or a force, and New battle's forecast."""
