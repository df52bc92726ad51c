name: General Notes
text: >
  The mission library lists these {seven = count(missions)} missions from the DFA Mercs Missions PDF. It leaves that
  PDF's general rules and deployment diagrams as pictures, so they are not reproduced here.
rules:
  Scoring and Retreat:
    every_mission: yes
    text: Use the general rules in the DFA Mercs Missions PDF.
  Bonus Objectives: >
    The PDF has ten bonus objectives. They pay separately, and have no effect on who wins a mission.
  Conditions: >
    The GM chooses bonus objectives and battlefield conditions, and records them in the track's notes. They are among
    the PDF's reference pages: 3 to 6, 15 to 18 and 20 to 22.
  Scale:
    every_mission: yes
    text: If the combined scale is more than three, agree on the map's size.
  Campaign Tracks: >
    A scheduled track keeps its own copy of its mission. When a mission is rolled in the workbook, its color there
    shows which pack to take it from: another pack's mission of a similar name may differ in layout and objectives.
