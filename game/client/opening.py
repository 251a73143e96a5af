"""TRANSITION: import game.client.battle.opening."""

from game.client.battle.opening import begin as begin
