name: Baiting the Cat
text: >
  The Fusiliers keep the same record sheets throughout, and cannot reload. Between scenarios they may make repairs
  from their supplies: see [[Reloading and Repairs]]. The Nova Cats bring a fresh force each time. The full rules are
  in [[Baiting the Cat]].
missions:
  - The Cat's Eye
  - System EC-EY-4189
  - The Final Hook
  - name: Ascent to the Stratosphere
    text: This scenario is outside the campaign, but the campaign's result counts towards it.
keeps: [fusiliers]
notes: [Damage, Ammunition spent]
stocks:
  Double Heat Sinks: 4
  Armor Points (Ferro-Fibrous): 120
  Internal Structure Points (Endo Steel): 50
  Engine Shielding Points:
    starts: 3
    max_per_unit: 1
    text: One point brings back a 'Mech that 3 engine critical hits "destroyed".
  Actuators: 6
  ER PPCs: 2
  Large Pulse Laser: 1
  ER Medium Lasers: 4
