"""The esper world, orders, decisions, events and dice that every rule system shares."""
