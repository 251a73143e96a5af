rules: mechastellar-d20
name: Blind the radar
about: "Blue has five rounds to fell two of three masts. The first to fall raises the alarm."
map: desert-airfield
rounds: 5
forces:
  - {name: Strike team, units: [dom, dom, zaku-ii-bazooka, zaku-ii-bazooka]}
  - {name: Airfield guard, units: [guncannon, gm-carbine, gm-carbine, barzam, gm-ground-type, gm-ground-type]}
story:
  briefing: >-
    The drop ships are already falling, and the airfield's three masts will guide every gun in the valley onto them.
    One mast alone cannot fix a target. The duty pilots are on watch, and the rest are asleep by the north hangar.
  areas:
    - {name: North hangar, rect: {at: [31, 44], size: [10, 7]}}
  groups:
    - name: Masts
      side: Orange
      fixed: true
      units:
        - {unit: relay-mast, name: West mast, at: [4, 34]}
        - {unit: relay-mast, name: Center mast, at: [20, 37]}
        - {unit: relay-mast, name: East mast, at: [40, 32]}
    - {name: Alert flight, side: Orange, area: North hangar, units: [gm-striker, barzam]}
  goals:
    - {side: Blue, destroy: Masts, count: 2}
    - {side: Orange, protect: Masts, count: 2}
  events:
    - {destroyed: Masts, bring: Alert flight, say: "Sirens wail across the field, and the hangar doors roll back."}
    - {round: 5, say: "The drop ships are in the clouds. It is now or never."}
