// Plays one mission at random through the play screen's own session, and lists each property that does not hold.
export default async function wander(root, data, seed, moves) {
  const [{ Session }, { answerOf }] = await Promise.all(
    ["session", "game"].map((name) => import(`${root}assets/js/play/${name}.js`)),
  );
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const pick = (items) => items[below(items.length)];
  const session = new Session(data, null, {});
  const inputs = data.inputs.filter(({ builtIn, kind }) => !builtIn && kind !== "list");
  const seen = { changes: 0, keptAside: 0, failures: [] };

  function snapshot() {
    const { game, score } = session;
    const answers = inputs.map((input) => Array.from({ length: game.turn }, (_, n) => answerOf(game, input, n + 1)));
    return JSON.stringify([game.turn, game.over, answers, Object.entries(game.fates).sort(), `${score.last}`]);
  }

  /** A change to one answer or fate, and a function that makes its reverse. */
  function randomChange() {
    if (inputs.length && (!data.units.length || below(2))) {
      const input = pick(inputs);
      const was = answerOf(session.game, input, session.turn);
      const numbers = Array.from({ length: Math.min(input.high - input.low + 1, 5) }, (_, n) => input.low + n);
      const now = pick(input.kind === "choice" ? ["", ...input.options.map(({ id }) => id)] : numbers);
      return now === was ? [] : [session.answering(input, now), () => session.answering(input, was)];
    }
    const unit = pick(data.units);
    if (!unit) return [];
    const set = (met) => (record) => (record.fates[unit.key] = { ...met });
    const [was, fate] = [session.game.fates[unit.key], pick(unit.fates)];
    return [set(fate === unit.fates[0] ? {} : { [fate]: 1 }), () => set(was)];
  }

  for (let move = 0; move < moves; move++) {
    const before = snapshot();
    const saved = JSON.stringify({ ...localStorage });
    session.look(1 + below(session.game.turn));
    if (snapshot() !== before || JSON.stringify({ ...localStorage }) !== saved) seen.failures.push(`${move}: a visit`);
    if (below(2)) session.look(Infinity);

    const [change, reverse] = randomChange();
    const steps = session.steps.length;
    session.refused = null;
    if (change) session.change(change);
    if (session.steps.length > steps) {
      seen.changes++;
      if (session.faults.length) seen.keptAside++;
      session.change(reverse());
      if (snapshot() !== before) seen.failures.push(`${move}: ${before} became ${snapshot()}`);
      session.change(change);
    }
    if (!session.score.ends.length && !below(3)) session.move((record) => (record.turn = session.game.turn + 1));
  }
  return seen;
}
