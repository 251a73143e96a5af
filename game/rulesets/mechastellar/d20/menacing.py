"""Volleys from several enemies wear down one pilot's Skill, so their toll is followed from each to the next."""

from collections import defaultdict
from collections.abc import Sequence

from game.engine.components import Health
from game.engine.menacing import Blow
from game.engine.peril import Peril
from game.engine.standing_orders import StandingOrders
from game.engine.world import Conditions, World
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.d20 import odds, skill
from game.rulesets.mechastellar.d20.combat import D20Combat
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.d20.exchange import Fighter
from game.rulesets.mechastellar.menacing import SuitMenacing
from game.table.pausing import Pause


class D20Menacing(SuitMenacing):
    def toll(self, setup: Conditions, uid: str, blows: Sequence[Blow], standing: StandingOrders, pause: Pause) -> Peril:
        if len(blows) == 1:
            return super().toll(setup, uid, blows, standing, pause)
        combat = self.playing.combat
        assert isinstance(combat, D20Combat)
        parts = blows[0].state[uid]
        survivors = {Fighter(parts[Health].left, parts[Skill].left): 1.0}
        for blow in blows:
            with World(setup, blow.state) as there:
                attack = combat.declare(there, blow.order)
                if attack.target != uid:
                    attack = assessing.against(there, combat.numbers, attack, uid)
                auto_hit = skill.AUTO_HIT in blow.order.picks
                leaves = odds.leaving(there, combat.numbers, attack, blow.order.shots, auto_hit, standing)
            following: dict[Fighter, float] = defaultdict(float)
            for before, chance in survivors.items():
                pause()
                for after, also in leaves(before):
                    if after.hp > 0:
                        following[after] += chance * also
            survivors = following
        destroy = max(round(1 - sum(survivors.values()), 12), 0.0)
        return Peril(destroy, destroy)
