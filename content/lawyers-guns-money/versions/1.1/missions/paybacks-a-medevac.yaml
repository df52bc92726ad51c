name: Payback's a Medevac
number: 3
goal: >
  Lone Star must destroy all the Renegades it can. The Renegades are hunting Lone Star's XO and the Sergeant of its
  Pursuit Lance. Both must keep their losses low.
sides:
  lone-star:
    deploy: &edge {at: home, text: Do not use the rest of the 3-hex deployment zone.}
    exit: &late {id: retreat, edge: home, from_turn: 11, text: Only a 'Mech in forced withdrawal may leave sooner.}
    groups:
      - id: lone-star-force
        name: Lone Star Battalion
        units:
          - {unit: "'Mech", pilot: XO}
          - {unit: "'Mech", pilot: Pursuit Lance Deputy}
          - {unit: "'Mech", count: 6}
  renegades:
    deploy: *edge
    exit: *late
    groups: [{id: renegade-force, name: Redfield's Renegades, units: [{unit: "'Mech", count: 8}]}]

scoring:
  facts:
    withdrew: {ask: Which force had to withdraw from the field?, one_of: sides}
  values:
    targets: destroyed(xo) + destroyed(pursuit_lance_deputy)
  ladders:
    lone-star:
      victories:
        Total Victory:
          when: destroyed(them) == 8 and destroyed(us) == 2
          text: Destroy every Renegade, and lose only 2 'Mechs.
        Marginal Victory:
          when: destroyed(them) >= 6 and destroyed(us) == 3
          text: Destroy at least 6, and lose only 3.
        Pyrrhic Victory:
          when: destroyed(them) >= 4 and destroyed(us) <= 4
          text: Destroy at least 4, and lose 4 at most.
      defeats:
        Marginal Defeat: {when: withdrew == us, text: You have to withdraw.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(lone_star)} of your 'Mechs are lost.
    renegades:
      victories:
        Total Victory:
          when: targets == 2 and destroyed(us) <= 2
          text: Destroy the 'Mechs of both the XO and the Pursuit Lance Deputy, with 2 casualties at most.
        Marginal Victory:
          when: targets == 2 and destroyed(us) <= 4
          text: Destroy both, with 4 casualties at most.
        Pyrrhic Victory: {when: targets >= 1, text: Destroy either.}
      defeats:
        Marginal Defeat: {when: withdrew == us, text: You have to withdraw.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(renegades)} of your 'Mechs are lost.
  examples:
    - name: Both officers fall, at a price
      given:
        xo.destroyed: 1
        pursuit-lance-deputy.destroyed: 1
        lone-star.destroyed: 5
        renegades.destroyed: 3
        withdrew: lone-star
      side: renegades
      result: [Marginal Victory, Pyrrhic Victory]

rules:
  Fighting Withdrawal: >
    A withdrawing 'Mech may keep fighting, but must walk backwards or diagonally towards its home edge. That is,
    it must be able to attack units directly behind it "or choosing targets" that block its way home.
  No Early Retreat:
    remind: 11
    text: For the first {10 = turn(retreat) - 1} turns, no unit may leave the map unless it is in forced withdrawal.
uses: [Withdrawal Conditions, Lost Under the BMR]
