name: Mission Table
dice: D10
lists: missions
columns: [Mission]
rows:
  1-4: Salt Pans
  5-6: Salt Pans by Night
  7-9: Three-Cornered Fight
  10: {reroll: yes}
