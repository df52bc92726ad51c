name: Extraction Raid
number: 6
goal: >
  The attacker must fetch a hidden target from behind the defender's lines and carry it home.
story: >
  The prize may be a diplomat, a secret weapon or a memory core.
board:
  markers:
    - name: Target
      placed_by: attacker
      secret: yes
      side: defender
      within: 4
      of: home
      and: {more_than: 4, of: other edges}
      text: >
        Choose it once home edges are set, and record its hex and sheet on paper or in a photo. It lies at the level
        of its hex.
sides:
  attacker:
    exit: {edge: home}

scoring:
  facts:
    extracted: {ask: Has the target been carried off the attacker's home edge?, side: attacker}
    stopped: {ask: Has the attacker lost every chance to win?, only_if: not extracted}
  ends:
    The attacker wins: extracted
    The attacker can no longer win: stopped
  results:
    Attacker Victory:
      when: extracted
      winner: attacker
      text: A unit carries the target off the attacker's home edge. The win comes at the end of that turn.
    Defender Victory: {otherwise: yes, winner: defender, text: The target is not carried off.}
  examples:
    - name: The target is carried home
      given: {extracted: yes}
      winner: attacker
    - name: The raiders are stopped
      given: {stopped: yes}
      winner: defender

rules:
  Revealing the Target: >
    The attacker may reveal the hex in any End Phase, and must when an attacking unit ends a turn in it.
  Picking It Up: >
    An attacking unit in the target's hex may pick it up in the End Phase, unless it jumped or sprinted. VTOLs and
    WiGEs cannot. Hands are not needed.
  Passing It: >
    In any End Phase, the carrier may hand it to a friendly unit in its own or an adjacent hex.
  Dropping It: >
    The target falls in the carrier's hex if the carrier jumps, sprints, or is destroyed or crippled. Mark that hex.
    Any unit that is there in an End Phase may pick it up.
