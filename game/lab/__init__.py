"""Batches of battles, layout surveys and reports."""
