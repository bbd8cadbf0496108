// Curves for a chain's links, bent so as to miss the digits and each other. A point is [x, y].

/** How far from a candidate's centre an arrow starts and ends. */
const CLEARANCE = 12;
/** How far a curve's handles may stand off the straight line, the preferred first. */
const BENDS = [0, 8, -8, 15, -15, 22, -22, 30, -30, 40, -40, 52, -52, 66, -66];
/** The shortest arrow that still has a shaft. */
const SHORTEST = 22;

const distance = ([x, y], [u, v]) => Math.hypot(u - x, v - y);
const rounded = (point) => point.map((value) => value.toFixed(1)).join(" ");

/** Points about three units apart on a curve, without those that the two marks cover. */
function curve(from, to, bend) {
  const length = distance(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  // Between neighbours the handles lean outwards, to make room for a loop.
  const lead = length < 3 * CLEARANCE ? -2 : Math.min(length / 4, 50);
  const count = Math.ceil((length + 2 * Math.abs(bend)) / 3);
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const [t, s] = [index / count, 1 - index / count];
    const along = 3 * s * s * t * lead + 3 * s * t * t * (length - lead) + t ** 3 * length;
    const aside = 3 * s * t * bend;
    return [from[0] + along * dx - aside * dy, from[1] + along * dy + aside * dx];
  });
  return points.filter((point) => Math.min(distance(point, from), distance(point, to)) > CLEARANCE);
}

/** A map of what it costs to draw through each spot of a board. */
class Router {
  static GRAIN = 3;

  constructor(side) {
    this.across = Math.ceil(side / Router.GRAIN);
    this.costs = new Float32Array(this.across ** 2);
  }

  /** The spot's place in `costs`, or -1 off the board. */
  indexOf(point) {
    const [x, y] = point.map((value) => Math.floor(value / Router.GRAIN));
    return Math.min(x, y) < 0 || Math.max(x, y) >= this.across ? -1 : y * this.across + x;
  }

  avoid([x, y], radius, cost) {
    for (let dy = -radius; dy <= radius; dy += Router.GRAIN) {
      for (let dx = -radius; dx <= radius; dx += Router.GRAIN) {
        const index = this.indexOf([x + dx, y + dy]);
        if (index >= 0) this.costs[index] = Math.max(this.costs[index], cost);
      }
    }
  }

  costOf(points) {
    return points.reduce((sum, point) => sum + (this.costs[this.indexOf(point)] ?? 20), 0);
  }

  /** The points of the cheapest curve, which later curves then avoid. */
  route(from, to) {
    const options = BENDS.map((bend) => {
      const points = curve(from, to, bend);
      const length = points.slice(1).reduce((sum, it, i) => sum + distance(points[i], it), 0);
      const cost = this.costOf(points) + Math.abs(bend) / 4 + (length < SHORTEST ? 1000 : 0);
      return { points, cost };
    });
    const { points } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
    points.forEach((point) => this.avoid(point, 3, 3));
    return points;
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
    shaft: `M${shaft.map(rounded).join("L")}`,
    head: `M${[tip, barb(0.45), barb(-0.45)].map(rounded).join("L")}z`,
  };
}
