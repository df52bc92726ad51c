name: Breakthrough
number: 3
goal: >
  The attacker is trapped behind the lines, and must cross the map and leave by their home edge.
sides:
  attacker:
    home: short
    deploy: {enter: far}
    exit: {edge: home, text: A unit that leaves by any other edge has retreated.}
  defender:
    home: none
    deploy: {part: own half, side: attacker, text: That is the half away from the entry edge.}
setup:
  Order: >
    The attacker picks a narrow edge to enter by, and takes the opposite one as home. The defender deploys next. The
    attacker then moves on by the usual TW/BMM rules.

scoring:
  text: These Victory Points are not the Combat Score.
  facts:
    lost: {ask: Destroyed or crippled, unit_values: BV, each: side}
    escaped: {ask: Escaped, unit_values: BV, side: attacker}
    defenders-gone: {ask: Is every defending unit destroyed or off the map?}
    attackers-gone: {ask: "Is every attacking unit destroyed, crippled or off the map?"}
  ends:
    Every defending unit is destroyed or has retreated off the map: defenders_gone
    Every attacking unit has escaped or retreated, or is destroyed or crippled: attackers_gone
  awards:
    - {name: Each BV of enemy units killed, points: 2, for_each: sum(them.lost), text: Crippled units count.}
    - {name: Each BV of your own units lost, points: -1, for_each: sum(us.lost), text: Crippled units count.}
    - {name: Each BV of your own units that escape, side: attacker, points: 1, for_each: sum(escaped)}
    - {name: Each BV of enemy units that escape, side: defender, points: -1, for_each: sum(escaped)}
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
  examples:
    - name: A tie has no rule
      given: {lost.defender: 1000, lost.attacker: 3000, escaped: 3000, attackers-gone: yes}
      totals: {attacker: 2000, defender: 2000}
      result: []
    - name: Most of the force gets through
      given: {lost.defender: 1100, lost.attacker: 1400, escaped: [1800, 1600], attackers-gone: yes}
      totals: {attacker: 4200, defender: -1700}
      winner: attacker

rules:
  No Forced Withdrawal: >
    Forced Withdrawal does not apply, but a crippled unit scores as destroyed.
