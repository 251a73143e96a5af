"""Fitting the weights of `bots/chances.py` and `bots/luck.py`. Run `python -m game.lab.fitting`."""
