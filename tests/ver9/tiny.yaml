# So few dice that every way for them to fall can be played.
extends: sparring.yaml
name: Tiny VER9
saves: {most: 1, damage: 500}
bonuses: {melee: {base: 0}}
weapons: {heat-hawk: {pen: 5}, machine-gun: {dice: 3}}
