turns: 5
forces: Each side brings a platoon of the same cost.
board: {measure: inches, size: 48 x 36}
sides: [Attacker, Defender]
choices:
  Map:
    dice: D6
    options:
      Broad Front:
        rolls: 1-2
        sides:
          attacker: {deploy: {within: 8, of: south}}
          defender: {deploy: {within: 8, of: north}}
      Long March:
        rolls: 3-4
        sides:
          attacker: {deploy: {within: 12, of: west}}
          defender: {deploy: {within: 12, of: east}}
      Far Corners:
        rolls: 5
        sides:
          attacker: {deploy: {within: 16, of: south-west corner}}
          defender: {deploy: {within: 16, of: north-east corner}}
      Ambush:
        rolls: 6
        text: The defender sets up first, and takes the first turn.
        sides:
          attacker: {deploy: {within: 6, of: [west, east]}}
          defender: {deploy: {within: 8, of: centre}}
  Oath:
    each_side: yes
    secret: yes
    track: oath
    options:
      Unbroken:
        text: You have sworn to bring your people home.
        scoring:
          facts: {whole: Half or more of your units still in play?}
          awards:
            - {name: Half or more of your units are still in play, points: 4, when: whole, otherwise: -1}
      Vendetta:
        text: You have sworn to bring down the enemy leader.
        scoring:
          facts: {fallen: Enemy leader destroyed?}
          awards:
            - {name: The enemy leader is destroyed, points: 5, when: fallen, otherwise: -2}
      Trespass:
        text: You have sworn to end the day on their ground.
        scoring:
          facts:
            inside: {ask: Your units in the enemy's deployment area, number: 0 or more}
          awards:
            - {name: Each of your units in the enemy's deployment area, points: 2, for_each: inside, max: 4}
  Orders:
    from: secondaries
    each_side: yes
    drawn: yes
    count: 2
    refill: yes
    discard: yes
    redraws: 1
    track: orders
scoring:
  tracks:
    - {name: Primary, max: 20}
    - {name: Orders, max: 15}
    - {name: Oath}
  results:
    Victory: {when: us.total > them.total, winner: us}
    Draw: {otherwise: yes}
  tie_breakers:
    Primary points: us.primary
