"""Run the site's scripts that need no page, in Node."""

import json
import subprocess

from tests.projects import REPOSITORY

_SCRIPTS = (REPOSITORY / "site_overrides/assets/js/event/pairing").as_uri()
_RUNNER = f"""
import {{ readFileSync }} from "node:fs";
import {{ cheapestMatching }} from "{_SCRIPTS}/matching.js";
import {{ pair }} from "{_SCRIPTS}/pair.js";
import {{ qrCode }} from "{_SCRIPTS}/qr.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(FUNCTION)));
"""
# Plays an event. Results are a fixed shuffle of the round and table. `absent` are the names that miss each round.
PLAY_EVENT = """({ names, rounds, method = "swiss", seed = "", sides = ["red", "blue"], absent = {} }) => {
  const [history, halves] = [[], Object.fromEntries(names.map((name) => [name, 0]))];
  for (let round = 1; round <= rounds; round++) {
    const present = names.filter((name) => !absent[round]?.includes(name));
    const exact = (n) => (n % 2 ? [BigInt(n), 2n] : [BigInt(n / 2), 1n]);
    const players = present.map((name) => ({ name, points: exact(halves[name]) }));
    const began = performance.now();
    const made = pair({ method, seed, round, sides, players, everyone: present, history, taken: [] });
    history.push({ paired: round, ...made, halves: { ...halves }, seconds: (performance.now() - began) / 1000 });
    for (const name of made.byes) halves[name] += 2;
    for (const { table, players } of made.tables) {
      const roll = ((table * 7919 + round * 104729 + names.length) ** 2 % 1009) % 9;
      if (roll) halves[players[sides[roll % sides.length]]] += 2;
      else for (const name of Object.values(players)) halves[name] += 1;
    }
  }
  return history;
}"""


def run_each(function, inputs):
    """What a JavaScript function gives for each input."""
    command = ["node", "--input-type=module", "--eval", _RUNNER.replace("FUNCTION", function)]
    done = subprocess.run(command, input=json.dumps(inputs), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def player_names(count):
    return [f"Player {n:02}" for n in range(1, count + 1)]
