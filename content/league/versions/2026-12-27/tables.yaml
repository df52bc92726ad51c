- name: Scenario
  dice: 1D6
  text: Each player rolls. The first die picks a list. Roll a second die on that list.
  rows:
    1-3: {then: First Scenario List}
    4-6: {then: Second Scenario List}

- name: First Scenario List
  dice: 1D6
  lists: missions
  columns: [Scenario]
  rows:
    1: Standup Fight
    2: Assassination
    3: Breakthrough
    4: Map Control
    5: Recon Raid
    6: Objective Raid

- name: Second Scenario List
  dice: 1D6
  lists: missions
  columns: [Scenario]
  rows:
    1: Standup Fight
    2: Extraction Raid
    3: {result: Point Control, text: New}
    4: Control Raid
    5: Roadblock
    6: Domination

- name: Secondary Objective
  dice: 1D6
  text: Each player rolls. The first die picks a list. Roll a second die on that list.
  rows:
    1-3: {then: First Objective List}
    4-6: {then: Second Objective List}

- name: First Objective List
  dice: 1D6
  lists: secondaries
  columns: [Secondary objective]
  rows:
    1: Capture
    2: Scouting
    3: Clear the Air
    4: One Hand Tied
    5: Anti-Missile
    6: Wet-Work

- name: Second Objective List
  dice: 1D6
  lists: secondaries
  columns: [Secondary objective]
  rows:
    1: New Guy Syndrome
    2: Suppressing Fire
    3: Size Up
    4: Limit Mobility
    5: Demonstrate Dominance
    6: Push them Around
