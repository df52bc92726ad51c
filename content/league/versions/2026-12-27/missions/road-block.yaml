name: Road Block
number: 9
goal: >
  The attacker must destroy most of a supply convoy as it crosses the map, then escape.
board:
  markers:
    - name: Convoy vehicles
      count: 3
      side: defender
      enter: left
      exit: right
      at_least: 4
      within: 10
      of: home
      hp: 20
sides:
  attacker:
    deploy: {within: 6, of: home}
    exit: {edge: home}
  defender:
    home: short
    deploy: {within: 10, of: home}
setup:
  Map: The defender picks the map, and should pick one that does not hamper the convoy.
  Order: Deploy in standard initiative order.

scoring:
  facts:
    wrecked: {ask: Convoy vehicles destroyed, number: 0 to 3, side: attacker}
    withdrawn:
      ask: "Has a 'Mech or vehicle, not in forced withdrawal, since left by its home edge?"
      side: attacker
      only_if: wrecked >= 2
    through: {ask: Convoy vehicles off the right edge, number: 0 to 3, side: defender}
    stopped: {ask: "Is every attacking unit destroyed or in forced withdrawal?", only_if: not withdrawn}
  always:
    There are only 3 convoy vehicles: wrecked + through <= 3
  ends:
    Either side wins: withdrawn or through >= 2 or stopped
  results:
    Attacker Victory:
      when: wrecked >= 2 and withdrawn
      winner: attacker
      text: >
        At least two convoy vehicles are destroyed, and then a 'Mech or vehicle that is not in forced withdrawal leaves
        by the attacker's home edge.
    Defender Victory:
      when: through >= 2 or stopped
      winner: defender
      text: Two convoy vehicles exit, or every attacker is destroyed or in forced withdrawal.
  examples:
    - name: Two wrecks and a clean escape
      given: {wrecked: 2, through: 1, withdrawn: yes}
      winner: attacker
    - name: The convoy gets through
      given: {wrecked: 1, through: 2}
      winner: defender

rules:
  Convoy Arrival:
    remind: 2 to 4
    text: >
      The {3 = count(convoy_vehicles)} vehicles enter one a turn from turn 2, each more than 2 hexes from where the
      last did, and move 2 more hexes.
  Convoy Movement:
    remind: 3 or later
    text: >
      They move before the Movement Phase, up to 3 hexes, ignoring facing, level changes and terrain, and cross water
      on its surface. They may change only one level in each hex.
  Attacking the Convoy: >
    They have no facing, count as wheeled for stacking and line of sight, and always have a TMM of +1, plus any
    other defensive modifiers. Roll no hit location: 20 damage destroys one. BSP and falls cannot harm them.
