# The guided first battle. docs/extending.md describes the keys.
name: MechaStellar d20
about: action points and advantages
ending: "That is the whole game: move, find an advantage, and fire. Next, try four suits a side against a bot."
numbered-from: Moving
scenario:
  name: First steps
  rounds: 500
  map:
    name: Proving ground
    size: [30, 26]
    terrain:
      - {kind: road, rect: {at: [15, 4.5], size: [30, 4]}}
      - {kind: wall, height: 1.2, rect: {at: [22, 10], size: [0.6, 4]}}
      - {name: hangar, kind: building, height: 3, rect: {at: [14, 19], size: [5, 4]}}
      - {kind: woods, circle: {at: [4, 13], radius: 2.6}}
  forces:
    - name: Cadet
      units:
        - unit: {name: Trainer, frame: 4, performance: 2, pilot: 4, role: versatile, weapons: [beam-rifle, beam-saber],
                 equipment: [shield], printed: {hp: 2000}, build: hero, paint: white}
    - name: Instructor
      units:
        - unit: {name: Drone, frame: 2, performance: 2, role: versatile, weapons: [bazooka, heat-hawk],
                 printed: {hp: 9000}, build: cyclops}
          at: [24, 10]
tasks:
  - title: Deploying
    text: A battle begins with each side placing its units. Click in the blue zone to put your suit there. Drag as you click to
      choose the way that it faces.
    praise: The sides take turns until all are placed. In a hurry, Auto-deploy leaves that to a bot.
    until: place
  - title: The camera
    text: Drag with the right button to turn the table left (E) or right (Q). Turn the wheel to zoom. Drag with the middle button to
      slide it, or press the arrows.
    praise: Fit (F) shows the whole table again. The buttons at the upper right do the same things. Rest the mouse on any
      number or terrain, and it explains itself.
    you: [[5, 4, 0]]
    foes: [[24, 10, 180]]
    until: camera
  - title: Moving
    text: The blue ground is within your 8″ of Move. Click the green ring to walk there.
    praise: A move can come in parts, before and after shots. Action points (AP) pay for attacks, and each spare one buys 1″.
    you: [[5, 4, 0]]
    foes: [[24, 10, 180]]
    ring: [11, 4]
    until: move
  - title: The movement penalty
    text: The gold ground behind you costs 2″ more, for turning over 90°. Click the green ring, and watch the cost.
    praise: Backing up, popping out of cover and leaving a melee cost the same 2″, once an activation at most.
    you: [[11, 4, 0]]
    foes: [[24, 10, 180]]
    ring: [6, 4.2]
    until: move
    showing: sharp turn
  - title: Cover
    text: Point at the drone. The wall hides enough of it to give cover, and the panel shows your exact odds. Click it to fire.
    praise: One click fired every shot that your AP could pay for. The log has every die. The drone is built to last.
    you: [[11, 10, 0]]
    foes: [[24, 10, 180]]
    until: attack
    showing: Cover
  - title: Point Blank
    text: Point at the green ring, which is within 6″ of the drone, to see the odds from there. Click it to move, and then
      click the drone to fire.
    praise: Each advantage is +2 to hit and +1 PEN, which makes the target's armor save harder. They stack.
    you: [[16, 15.5, 0]]
    foes: [[24, 10, 180]]
    ring: [23, 15.5]
    until: attack
    showing: Point Blank
  - title: High Ground
    text: Click the green ring on the roof to climb there, which costs its 3″ of height. Then fire down on the drone.
    praise: Your feet were above its head. Level with it is not enough.
    you: [[8.5, 19, 0]]
    foes: [[24, 10, 180]]
    ring: [13, 19]
    until: attack
    showing: High Ground
  - title: Blindside
    text: The drone cannot see you. Move to the green ring, in its rear arc, and fire. Drag as you click if you need to face it.
    praise: You must start behind it or out of its sight. Walking past a foe that saw you earns nothing.
    you: [[11, 22.2, 0]]
    foes: [[19, 15, 200]]
    ring: [18.5, 22.2]
    until: attack
    showing: Blindside
  - title: Melee
    text: Charge to the green ring, within 1″, and click the drone. Your saber and its axe will Clash, and only the winner hits.
    praise: A defender with a light gun may shoot a charger instead. When a blow lands on you, Skill can cancel it.
    you: [[17, 5, 0]]
    foes: [[24, 5, 180]]
    ring: [22, 5]
    until: clash
  - title: For real
    text: The drone is damaged, and now it fights back. Finish it. Do what you can, then press End activation to let it act.
    you: [[5, 6, 0]]
    foes: [[26, 21, 200]]
    foe-hp: 1200
    until: result
