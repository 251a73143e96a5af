"""The campaign screen's pages for a war."""
