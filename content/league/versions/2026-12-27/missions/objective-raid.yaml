name: Objective Raid
number: 7
goal: >
  The attacker must wreck {both = count(targets)} targets and get away.
story: >
  The targets are supply depots, or other works that the defender cannot do without.
board:
  markers:
    - {name: Targets, count: 2, placed_by: defender, at_least: 4, within: 10, of: home, level: 1, cf: 55}
sides:
  attacker:
    deploy: {within: 3, of: home}
    exit: {edge: home}
  defender:
    deploy: {within: 10, of: home}
setup:
  Map: The defender offers two map layouts. The attacker picks one, and the defender then picks a home edge.
  Order: Deploy in standard initiative order.

scoring:
  facts:
    targets: {ask: Targets destroyed, number: 0 to 2, side: attacker}
    withdrawn: {ask: Has an attacking 'Mech or vehicle left by its home edge?, side: attacker}
    stopped: {ask: "Is every attacking 'Mech and vehicle destroyed or in forced withdrawal?"}
  values:
    raided: targets == 2 and withdrawn
  ends:
    Either side wins: raided or stopped
  results:
    Attacker Victory:
      when: raided
      winner: attacker
      text: "{Both = count(targets)} targets are destroyed, and a 'Mech or vehicle leaves by the attacker's home edge."
    Defender Victory:
      when: stopped
      winner: defender
      text: Every attacking 'Mech and vehicle is destroyed or in forced withdrawal.
  examples:
    - name: Both targets fall and a raider gets out
      given: {targets: 2, withdrawn: yes}
      winner: attacker
    - name: One target is not enough
      given: {targets: 1, stopped: yes}
      winner: defender

rules:
  Destroying a Target: >
    Each is a structure that weapon and physical attacks can damage, but BSP cannot. A heavy or assault 'Mech or
    tracked vehicle demolishes it by entering its hex. That unit enters at ground level, and does not fall in the
    collapse.
  Camouflage: >
    Indirect fire, and units moving as VTOLs or WiGEs, take a further +8 to hit a target.
