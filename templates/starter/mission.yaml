# Change anything here. What this file leaves out comes from `defaults` in pack.yaml.
name: {{ name }}
{% if number %}
number: {{ number }}
{% endif %}
{% if not inherited.turns %}
turns: 6
{% endif %}
# {turns} shows the turn limit, so this stays true if you change it.
goal: >
  Hold the objective for as many of the {turns} turns as you can.

board:
{% if not inherited.board.size and not inherited.board.sheets %}
  measure: {{ inherited.board.measure }}
  size: {{ sizes[inherited.board.measure] | join(" x ") }}
{% endif %}
  markers:
    - {name: Objective, at: centre, radius: 3}
{% if undeployed %}

sides:
{% for side, home in undeployed.items() %}
  {{ side }}:
{% if home %}
    home: {{ home }}
{% endif %}
    deploy: {within: 3, of: home}
{% endfor %}
{% endif %}

scoring:
{% if inherited.scoring.totals == "net" %}
  totals: each side
{% endif %}
  # Facts are what the calculator asks the players.
  facts:
    holder: {ask: Who holds the objective?, one_of: sides, each: turn}
  # Awards turn facts into points. `us` is each side in turn, and `them` is its enemy.
  awards:
    - name: Hold the objective
{% if inherited.scoring.tracks %}
      track: {{ inherited.scoring.tracks[0].id }}
{% endif %}
      points: 1
      when: holder == us
{% if not inherited.scoring.results %}
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
    Draw: {otherwise: yes, text: The points are level.}
{% endif %}

rules:
  Holding the Objective: >
    You hold the objective if, at the end of a turn, only your units are inside its ring.
