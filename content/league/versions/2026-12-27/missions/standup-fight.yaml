name: Standup Fight
number: 1
goal: >
  Two forces meet, and only one walks away.
story: >
  The plainest scenario, and the one that comes up most.
forces: Two forces of about the same size.
sides:
  attacker:
    deploy: &standard {within: 3, of: home}
  defender:
    deploy: *standard
setup:
  Order: Deploy in standard initiative order.

scoring:
  facts:
    beaten: {ask: "Is every unit destroyed or in forced withdrawal?", each: side}
  ends:
    All of one side's units are destroyed or in forced withdrawal: us.beaten
  results:
    Victory: {when: them.beaten and not us.beaten, winner: us, text: The side that is left wins.}
  examples:
    - name: The defender is wiped out
      given: {beaten.defender: yes}
      winner: attacker
