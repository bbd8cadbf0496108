// Curves for a chain's links, bent so as to miss the digits and each other. A point is [x, y],
// and a link's end has a third number: how far from it the link keeps.

/** How far from a candidate's center an arrow starts and ends. */
const CLEARANCE = 12;
/** How far a curve's handles may stand off the straight line, the preferred first. */
const BENDS = [0, 8, -8, 15, -15, 22, -22, 30, -30, 40, -40, 52, -52, 66, -66];
/** The distance between a curve's points, and the side of a spot on the router's map. */
const GRAIN = 3;
/** What a point of a curve costs, by what it covers. */
const COSTS = { gridLine: 0.7, digit: 2, candidate: 3, shaft: 3, head: 8, mark: 12, outside: 20 };
/** This many points make an arrow's head, which has more need of a clear ground. */
const HEAD_POINTS = 4;

const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
const rounded = (point) => point.map((value) => value.toFixed(1)).join(" ");
const linePath = (points) => `M${points.map(rounded).join("L")}`;

/** The points of a cubic curve, without those that the marks at its ends cover. */
function curve(from, to, bend) {
  const length = distance(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  // A deep bend moves the handles outwards, which keeps the curve round.
  const lead = Math.min(length / 3, 60) - Math.abs(bend) / 3;
  const count = Math.ceil((length + 2 * Math.abs(bend)) / GRAIN);
  const points = [];
  for (let index = 1; index < count; index++) {
    const t = index / count;
    const s = 1 - t;
    const along = 3 * s * t * (s * lead + t * (length - lead)) + t * t * t * length;
    const aside = 3 * s * t * bend;
    const point = [from[0] + along * dx - aside * dy, from[1] + along * dy + aside * dx];
    if (distance(point, from) > from[2] && distance(point, to) > to[2]) points.push(point);
  }
  return points;
}

/** Whether a curve has room for a head and some shaft. */
const isLongEnough = (points) => points.length > 0 && distance(points[0], points.at(-1)) > 14.5;

/** A map of what it costs to draw through each spot of a board. */
class Router {
  constructor(size, cell) {
    this.side = size * cell;
    this.across = Math.ceil(this.side / GRAIN);
    this.costs = new Float32Array(this.across ** 2);
    for (let line = 0; line <= this.side; line += cell) {
      for (let along = 0; along < this.side; along += GRAIN) {
        this.avoid([line, along], GRAIN / 2, COSTS.gridLine);
        this.avoid([along, line], GRAIN / 2, COSTS.gridLine);
      }
    }
  }

  /** The spot's place in `costs`, or -1 off the board. */
  indexOf(x, y) {
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < this.side;
    return isInside ? Math.floor(y / GRAIN) * this.across + Math.floor(x / GRAIN) : -1;
  }

  avoid([x, y], radius, cost) {
    for (let dy = -radius; dy <= radius; dy += GRAIN) {
      for (let dx = -radius; dx <= radius; dx += GRAIN) {
        const index = this.indexOf(x + dx, y + dy);
        const isInDisc = dx * dx + dy * dy <= radius * (radius + GRAIN);
        if (index >= 0 && isInDisc) this.costs[index] = Math.max(this.costs[index], cost);
      }
    }
  }

  avoidLine(from, to, cost) {
    for (const point of curve([...from, CLEARANCE], [...to, CLEARANCE], 0))
      this.avoid(point, GRAIN, cost);
  }

  costOf(points) {
    const plus = (sum, it) => sum + (this.costs[this.indexOf(it[0], it[1])] ?? COSTS.outside);
    return points.reduce(plus, 0);
  }

  /** The points of the cheapest curve, which later curves then avoid. */
  route(from, to) {
    let best = { cost: Infinity, points: [from, to].map(([x, y]) => [x, y]), head: [] };
    for (const bend of BENDS) {
      const points = curve(from, to, bend);
      const head = points.slice(-HEAD_POINTS);
      const cost = this.costOf(points) + 6 * this.costOf(head) + Math.abs(bend) / 4;
      if (cost < best.cost && isLongEnough(points)) best = { cost, points, head };
    }
    best.points.forEach((point) => this.avoid(point, GRAIN, COSTS.shaft));
    best.head.forEach((point) => this.avoid(point, 2 * GRAIN, COSTS.head));
    return best.points;
  }
}

/** The path data of an arrow along these points. */
function arrowPaths(points, headLength) {
  const tip = points.at(-1);
  const shaft = points.filter((point) => distance(point, tip) >= headLength - 3);
  const neck = points.findLast((point) => distance(point, tip) >= headLength) ?? points[0];
  const scale = headLength / distance(neck, tip);
  const [dx, dy] = [(neck[0] - tip[0]) * scale, (neck[1] - tip[1]) * scale];
  const barb = (side) => [tip[0] + dx - side * dy, tip[1] + dy + side * dx];
  return {
    shaft: linePath(shaft),
    head: `${linePath([tip, barb(0.45), barb(-0.45)])}z`,
  };
}
