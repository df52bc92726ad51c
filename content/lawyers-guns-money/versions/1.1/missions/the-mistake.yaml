name: The Mistake
number: 1
goal: >
  Drive the enemy from the field, and lose as few 'Mechs as you can.
sides:
  lone-star:
    home: north
    deploy:
      - {unit: Assassin, hex: "0816", facing: south, text: "Properly, it starts prone and its pilot has taken 1 hit."}
      - {unit: Jenner, hex: "0510", facing: south}
      - {name: The rest, at: north}
    groups:
      - name: Lone Star Battallion
        id: lone-star-battallion
        units: [Assassin, Jenner, {unit: "'Mech", count: 6}]
  renegades:
    home: south
    deploy:
      - {unit: Hunchback, hex: "0818", facing: north}
      - {name: The rest, at: south}
    groups:
      - id: renegade-force
        name: Redfield's Renegades
        units: [Hunchback, {unit: "'Mech", count: 7}]

scoring:
  facts:
    withdrew: {ask: Which force had to withdraw from the field?, one_of: sides}
  values:
    field-won: withdrew == them
  ends:
    A force has withdrawn from the field: withdrew != nobody
    A force has lost every 'Mech: operational(us) == 0
  ladders:
    Each side:
      victories:
        Total Victory:
          when: field_won and destroyed(us) == 2
          text: The enemy has to withdraw, and you lose only 2 'Mechs.
        Marginal Victory:
          when: field_won and destroyed(us) == 4
          text: The enemy has to withdraw, and you lose only 4.
        Pyrrhic Victory:
          when: field_won and destroyed(us) > 4
          text: The enemy has to withdraw, and you lose more than 4.
      defeats:
        Marginal Defeat: {when: withdrew == us, text: You have to withdraw.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(lone_star)} of your 'Mechs are lost.
  examples:
    - name: Four lost
      given: {withdrew: renegades, lone-star.destroyed: 4, renegades.destroyed: 6}
      side: lone-star
      result: Marginal Victory
    - name: Cut down on the way home
      given: {withdrew: lone-star, renegades.destroyed: 2, lone-star.destroyed: 8}
      side: lone-star
      result: [Marginal Defeat, Total Defeat]

rules:
  Forced Withdrawal:
    remind: 2 or later
    text: >
      Count 'Mechs as each Movement Phase begins. A force that is outnumbered 2 to 1 must withdraw: 7 against 4 is
      only {1.75 = 7 / 4} to 1, but 6 against 3 is {2 = 6 / 3} to 1. One-legged 'Mechs are left out of the
      withdrawal conditions.
  Withdrawing: >
    Take the quickest route to your home edge, at walking speed or better. You may back away and keep fighting, but
    not move forward. A 'Mech whose destroyed legs keep it from moving may shut down or fight to the end. One with
    two sensor hits may still make physical attacks on a target between it and its home edge.
  Rallying: >
    If a later count finds the odds below 2 to 1 in a withdrawing force's favour, it may rally and fight as normal.
  Lost: >
    A 'Mech is lost if its pilot dies, or if its head, cockpit, center torso or engine is destroyed. It is also lost,
    as disabled, without its gyro or both legs, though the BMR still lets it fight with no gyro.
uses: [Withdrawal Conditions]
