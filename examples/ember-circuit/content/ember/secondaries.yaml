- name: Push On
  number: 1
  text: Get your units over the centre line.
  scoring:
    facts:
      units: {ask: Your units in the enemy's half, number: 0 or more}
    awards:
      - name: Units in the enemy's half
        tiers:
          - {name: 2 or more, points: 2, when: units >= 2}
          - {name: 4 or more, points: 4, when: units >= 4}
- name: Thin Their Ranks
  number: 2
  text: Wear the enemy down.
  scoring:
    facts:
      kills: {ask: Enemy units destroyed, number: 0 or more}
    awards:
      - {name: Each enemy unit destroyed, points: 2, for_each: kills, max: 4}
- name: Hold the Middle
  number: 3
  points: 3
  text: End the turn with a unit within 6" of the centre, and no enemy unit there.
- name: Keep the Gate
  number: 4
  text: Let nobody into your deployment area.
  scoring:
    facts: {clear: No enemy unit in your deployment area?}
    awards:
      - {name: No enemy unit in your deployment area, points: 2, when: clear, from_turn: 3}
- name: Take Readings
  number: 5
  text: A unit within 9" of a corner may give up its shooting to take a reading there.
  scoring:
    facts:
      corners: {ask: Corners read, number: 0 to 4}
    awards:
      - {name: Each corner read, points: 2, for_each: corners, max: 6}
- name: Silence the Guns
  number: 6
  points: 4
  text: Destroy the enemy unit that has the longest range. If several have it, any one will do.
- name: Not a Scratch
  number: 7
  text: Come through a turn of fighting whole.
  scoring:
    facts: {unhurt: No unit of yours destroyed?}
    awards:
      - {name: No unit of yours destroyed, points: 2, when: unhurt, from_turn: 2}
- name: Close Quarters
  number: 8
  text: Finish them up close.
  scoring:
    max: 5
    facts:
      near: {ask: Enemy units destroyed from within 6", number: 0 or more}
      leader: Enemy leader among them?
    awards:
      - {name: Each enemy unit destroyed from within 6", points: 2, for_each: near}
      - {name: The enemy leader is among them, points: 1, when: leader}
