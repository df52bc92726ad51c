{% macro paragraph(key, words, indent) %}
{{ " " * indent }}{{ key }}: >
{{ prose(words, indent + 2) | join("\n") }}
{%- endmacro %}
{% macro award(name, points) %}
    - name: {{ name }}
{% if track %}
      track: {{ track }}
{% endif %}
      points: {{ points }}
{%- endmacro %}
# Change anything here. What this file leaves out comes from `defaults` in pack.yaml.
name: {{ text(given.name) }}
{% if number %}
number: {{ number }}
{% endif %}
{% if turns %}
turns: {{ turns }}
{% endif %}
{% if given.goal %}
{{ paragraph("goal", given.goal, 0) }}
{% endif %}
{% if setup %}

setup:
{% for key, words in setup.items() %}
{{ paragraph(key, words, 2) }}
{% endfor %}
{% endif %}
{% if board or markers or "searched" in ticked or "ground" in ticked %}

# The map is drawn from this. {{ "Hex 0304 is column 3, row 4," if measure == "hexes" else "A point is measured across and down" }} from the top left corner.
board:
{% for key, value in board.items() %}
  {{ key }}: {{ value }}
{% endfor %}
{% if "ground" in ticked %}
  zones:
    - {name: Centre Ground, within: {{ depth }}, of: centre}
{% endif %}
{% if markers or "searched" in ticked %}
  markers:
{% for name, spot in markers.items() %}
    - {name: {{ name }}, {{ spot }}, radius: {{ ring }}}
{% endfor %}
{% if "searched" in ticked %}
    - name: Caches
      count: {{ given.searched_count }}
      placed_by: [{{ side_ids | join(", ") }}]
      at_least: {{ ring }}
      of: any edge
{% endif %}
{% endif %}
{% endif %}
{% if sides %}

sides:
{% for side, keys in sides.items() %}
  {{ side }}:
{% for key, value in keys.items() %}
    {{ key }}: {{ value }}
{% endfor %}
{% endfor %}
{% endif %}
{% if ticked or victory %}

scoring:
{% if is_net %}
  totals: each side
{% endif %}
{% if ticked %}
  # Facts are what the calculator asks the players.
  facts:
{% if markers | length > 1 %}
    holder:
      ask: Who holds it?
      one_of: sides
      each: turn
      for: [{{ markers | join(", ") }}]
{% elif markers %}
    holder: {ask: Who holds the objective?, one_of: sides, each: turn}
{% endif %}
{% if "ground" in ticked %}
    ground: {ask: Who holds the Centre Ground?, one_of: sides}
{% endif %}
{% if "kills" in ticked %}
    kills: {ask: Enemy units destroyed, number: 0 or more, each: side}
{% endif %}
{% if "leader" in ticked %}
    leader: {ask: Enemy leader destroyed?, each: side}
{% endif %}
{% if "through" in ticked %}
    through: {ask: Units behind the enemy's lines, number: 0 or more, each: side}
{% endif %}
{% if "searched" in ticked %}
    searched: {ask: Caches searched, number: 0 to {{ given.searched_count }}, each: side}
{% endif %}
{% if "achieved" in ticked %}
    achieved: {ask: {{ text(given.achieved_name.rstrip(".!?") ~ "?", True) }}, each: side}
{% endif %}
{% if "searched" in ticked and side_ids | length > 1 %}
  always:
    Each cache is searched only once: sum(searched) <= {{ given.searched_count }}
{% endif %}
  # Awards turn facts into points. `us` is each side in turn, and `them` is its enemy.
  awards:
{% if markers | length > 1 %}
{{ award("Each objective you hold", given.holder_points) }}
      for_each: count(holder == us)
{% elif markers %}
{{ award("Hold the objective", given.holder_points) }}
      when: holder == us
{% endif %}
{% if markers and given.holder_from != "1" %}
      from_turn: {{ given.holder_from }}
{% endif %}
{% if "ground" in ticked %}
{{ award("Hold the Centre Ground", given.ground_points) }}
      when: ground == us
{% endif %}
{% if "kills" in ticked %}
{{ award("Each enemy unit destroyed", given.kills_points) }}
      for_each: us.kills
{% endif %}
{% if "leader" in ticked %}
{{ award("Enemy leader destroyed", given.leader_points) }}
      when: us.leader
{% endif %}
{% if "through" in ticked %}
{{ award("Each unit behind the enemy's lines", given.through_points) }}
      for_each: us.through
      max: {{ given.through_points | int * given.through_count | int }}
{% endif %}
{% if "searched" in ticked %}
{{ award("Each cache searched", given.searched_points) }}
      for_each: us.searched
{% endif %}
{% if "achieved" in ticked %}
{{ award(text(given.achieved_name), given.achieved_points) }}
      when: us.achieved
{% endif %}
{% endif %}
{% if victory %}
  # Results say who wins.
  results:
{% if "target" in given %}
    Victory: {when: {{ victory }}, winner: us}
    Defeat: {otherwise: yes}
{% else %}
    Victory: {when: {{ victory }}, winner: us, text: The side with the most points wins.}
    Draw: {otherwise: yes, text: The points are level.}
{% endif %}
{% endif %}
{% endif %}
{% if rules or ticked | reject("in", ["kills", "achieved"]) | list %}

rules:
{% for key, words in rules.items() %}
{{ paragraph(key, words, 2) }}
{% endfor %}
{% if markers %}
  Holding an Objective: >
    You hold an objective if, at the end of a turn, only your units are inside its ring.
{% endif %}
{% if "ground" in ticked %}
  Holding the Centre Ground: >
    When the game ends, the side with the most units in the Centre Ground holds it.
{% endif %}
{% if "leader" in ticked %}
  Leaders: >
    Before deployment, each side names one of its units as its leader.
{% endif %}
{% if "through" in ticked %}
  Behind the Lines: >
{% if is_entering %}
    A unit is behind the enemy's lines if it ends the game within {{ depth }} {{ measure }} of the enemy's home edge.
{% else %}
    A unit is behind the enemy's lines if it ends the game in the area where the enemy set up.
{% endif %}
{% endif %}
{% if "searched" in ticked %}
  Searching a Cache: >
    A unit that ends a turn next to a cache, with no enemy next to it, searches it. Remove the cache.
{% endif %}
{% endif %}
