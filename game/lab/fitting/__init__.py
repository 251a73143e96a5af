"""Fitting the weights of `bots/chances.py` and `lab/luck.py`. Run `python -m game.lab.fitting`."""
