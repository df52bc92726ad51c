// Finds the cheapest way to pair off an even number of things, by Edmonds' blossom algorithm. It needs no page.
//
// Each vertex has a price, and an edge's slack is its cost less the prices of its ends. Only edges with no slack are
// used, so once everyone is paired no other pairing can cost less. A tree of such edges, alternately unpaired and
// paired, grows from one unpaired vertex until it reaches another. Whenever it is stuck, prices move just enough to
// free it. A cycle of odd length in the tree is shrunk to one node, a blossom, which can be entered at any vertex.

/**
 * @typedef {[number, number]} Edge
 * @typedef {object} Blossom a single vertex, or an odd cycle of blossoms
 * @property {number[]} vertices all that it holds
 * @property {number} base the one that is not paired inside it
 * @property {Blossom[]} cycle it starts with the one that holds the base
 * @property {Edge[]} links from each of the cycle to the next. Those at odd places are pairs.
 * @property {bigint} price its own share of its vertices' prices, which may not fall below 0
 */

const NOBODY = -1;

/** @type {(edge: Edge) => Edge} */
const reversed = ([from, to]) => [to, from];

/** @type {<Item>(items: Item[], first: number) => Item[]} */
const rotated = (items, first) => [...items.slice(first), ...items.slice(0, first)];

/** @type {(blossom: Blossom, vertex: number) => number} */
const placeOf = ({ cycle }, vertex) => cycle.findIndex(({ vertices }) => vertices.includes(vertex));

class Matching {
  /** @type {Set<Blossom>} those at an even distance from the tree's root */
  outer = new Set();
  /** @type {Map<Blossom, Edge>} those at an odd distance, each with the edge that reached it */
  inner = new Map();

  /** @param {bigint[][]} costs */
  constructor(costs) {
    // With even costs, the slack between two outer vertices can always be halved.
    this.costs = costs.map((row) => row.map((cost) => 2n * cost));
    this.vertices = costs.map((_, vertex) => vertex);
    this.mate = costs.map(() => NOBODY);
    this.prices = costs.map(() => 0n);
    /** For each vertex, the outer one in another blossom that it has least slack to. */
    this.nearest = costs.map(() => NOBODY);
    /** That slack. */
    this.least = costs.map(() => 0n);
    /** @type {Blossom[]} the largest that holds each vertex */
    this.top = costs.map((_, base) => ({ vertices: [base], base, cycle: [], links: [], price: 0n }));
  }

  /** @type {(from: number, to: number) => void} */
  offer(from, to) {
    if (this.top[from] === this.top[to]) return;
    const slack = this.costs[from][to] - this.prices[from] - this.prices[to];
    if (this.nearest[to] === NOBODY || slack < this.least[to]) [this.nearest[to], this.least[to]] = [from, slack];
  }

  /** @type {(blossom: Blossom, fresh?: number[]) => void} */
  makeOuter(blossom, fresh = blossom.vertices) {
    this.outer.add(blossom);
    for (const from of fresh) for (const to of this.vertices) this.offer(from, to);
  }

  /** @param {number} root an unpaired vertex, which this pairs */
  growFrom(root) {
    this.outer.clear();
    this.inner.clear();
    this.nearest.fill(NOBODY);
    this.makeOuter(this.top[root]);
    while (this.mate[root] === NOBODY) {
      const { change, act } = this.nextStep();
      this.least = this.least.map((slack) => slack - change);
      for (const blossom of this.outer) this.reprice(blossom, change);
      for (const blossom of this.inner.keys()) this.reprice(blossom, -change);
      act();
    }
  }

  /** @type {(blossom: Blossom, change: bigint) => void} */
  reprice(blossom, change) {
    blossom.price += change;
    for (const vertex of blossom.vertices) {
      this.prices[vertex] += change;
      this.least[vertex] -= change;
    }
  }

  /** The least change of prices that lets something happen, and what then happens. */
  nextStep() {
    /** @type {{change: bigint, act: () => void}[]} */
    const steps = [];
    for (const [to, from] of this.nearest.entries()) {
      if (from === NOBODY || this.inner.has(this.top[to])) continue;
      const slack = this.least[to];
      if (this.outer.has(this.top[to])) steps.push({ change: slack / 2n, act: () => this.shrink([from, to]) });
      else steps.push({ change: slack, act: () => this.reach([from, to]) });
    }
    for (const [blossom, edge] of this.inner) {
      if (blossom.cycle.length) steps.push({ change: blossom.price, act: () => this.expand(blossom, edge) });
    }
    return steps.reduce((least, step) => (step.change < least.change ? step : least));
  }

  /** @param {Edge} edge from the tree to a blossom that is not in it */
  reach(edge) {
    const blossom = this.top[edge[1]];
    const mate = this.mate[blossom.base];
    if (mate === NOBODY) return this.augment(edge);
    this.inner.set(blossom, edge);
    this.makeOuter(this.top[mate]);
  }

  /** @param {Edge} edge Pairs its ends, and swaps paired for unpaired edges from there back to the root. */
  augment(edge) {
    const above = this.inner.get(this.top[this.mate[this.top[edge[0]].base]]);
    this.join(this.top[edge[0]], this.top[edge[1]], edge);
    if (above) this.augment(above);
  }

  /** @type {(one: Blossom, other: Blossom, edge: Edge) => void} */
  join(one, other, [from, to]) {
    this.rebase(one, from);
    this.rebase(other, to);
    [this.mate[from], this.mate[to]] = [to, from];
  }

  /** @type {(blossom: Blossom, base: number) => void} pairs off every vertex in it but `base` */
  rebase(blossom, base) {
    if (blossom.base === base) return;
    const first = placeOf(blossom, base);
    const [cycle, links] = [rotated(blossom.cycle, first), rotated(blossom.links, first)];
    Object.assign(blossom, { base, cycle, links });
    this.rebase(cycle[0], base);
    for (let n = 1; n < cycle.length; n += 2) this.join(cycle[n], cycle[n + 1], links[n]);
  }

  /** @type {(blossom: Blossom) => Edge} towards the root */
  edgeUp(blossom) {
    const edge = this.inner.get(blossom);
    return edge ? reversed(edge) : [blossom.base, this.mate[blossom.base]];
  }

  /** @type {(vertex: number) => Blossom[]} */
  pathToRoot(vertex) {
    return vertex === NOBODY ? [] : [this.top[vertex], ...this.pathToRoot(this.edgeUp(this.top[vertex])[1])];
  }

  /** @param {Edge} edge between two outer blossoms, which closes an odd cycle */
  shrink(edge) {
    const paths = edge.map((end) => this.pathToRoot(end));
    const [fork] = paths[0].filter((each) => paths[1].includes(each));
    const [down, up] = paths.map((path) => path.slice(0, path.indexOf(fork)));
    const cycle = [fork, ...down.reverse(), ...up];
    const links = [...down.map((each) => reversed(this.edgeUp(each))), edge, ...up.map((each) => this.edgeUp(each))];
    const blossom = { vertices: cycle.flatMap(({ vertices }) => vertices), base: fork.base, cycle, links, price: 0n };
    const fresh = cycle.filter((each) => this.inner.has(each)).flatMap(({ vertices }) => vertices);
    for (const each of cycle) this.outer.delete(each) || this.inner.delete(each);
    for (const vertex of blossom.vertices) this.top[vertex] = blossom;
    const others = [...this.outer].flatMap(({ vertices }) => vertices);
    for (const to of blossom.vertices.filter((each) => this.top[this.nearest[each]] === blossom)) {
      this.nearest[to] = NOBODY;
      for (const from of others) this.offer(from, to);
    }
    this.makeOuter(blossom, fresh);
  }

  /**
   * Opens an inner blossom. Of the two ways round it to its base, the one of even length stays in the tree.
   * @type {(blossom: Blossom, edge: Edge) => void}
   */
  expand(blossom, edge) {
    const { cycle, links } = blossom;
    const first = placeOf(blossom, edge[1]);
    const way = first % 2 ? links.slice(first) : links.slice(0, first).reverse().map(reversed);
    this.inner.delete(blossom);
    for (const each of cycle) for (const vertex of each.vertices) this.top[vertex] = each;
    [edge, ...way].forEach((step, n) =>
      n % 2 ? this.makeOuter(this.top[step[1]]) : this.inner.set(this.top[step[1]], step),
    );
  }
}

/**
 * @param {bigint[][]} costs of pairing each with each other: symmetrical, never negative, and of even size
 * @returns {number[]} the partner of each
 */
export function cheapestMatching(costs) {
  const matching = new Matching(costs);
  for (const root of matching.vertices) if (matching.mate[root] === NOBODY) matching.growFrom(root);
  return matching.mate;
}
