from game.lab.pictures import SCALE, PlanView  # TRANSITION

__all__ = ["SCALE", "PlanView"]
