"""The mission editor: a scenario and its story, set up by mouse."""
