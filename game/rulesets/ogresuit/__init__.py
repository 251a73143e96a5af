"""Ogresuit: mobile suits in the tactical game of Ogre."""
