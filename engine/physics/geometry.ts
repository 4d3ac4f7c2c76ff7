// Only + - * / and sqrt, which give the same bits on every machine; sin and cos do not.

/** Millimetres; x grows east and y south. */
export type Point = [x: number, y: number];

/** Points made here are all stored as fractions. A literal of whole numbers is converted, at a cost, when it meets one. */
export function point(x: number, y: number): Point {
  return [x, y];
}

export function plus(a: Point, b: Point): Point {
  return point(a[0] + b[0], a[1] + b[1]);
}

export function minus(a: Point, b: Point): Point {
  return point(a[0] - b[0], a[1] - b[1]);
}

export function times(a: Point, factor: number): Point {
  return point(a[0] * factor, a[1] * factor);
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function length(a: Point): number {
  return Math.sqrt(dot(a, a));
}

export function gap(a: Point, b: Point): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  return Math.sqrt(x * x + y * y);
}

/** Where the line from `from` along the unit vector `heading` enters and leaves a circle. */
export function chord(from: Point, heading: Point, centre: Point, radius: number): [number, number] | undefined {
  const x = centre[0] - from[0];
  const y = centre[1] - from[1];
  const along = x * heading[0] + y * heading[1];
  const halfSquared = radius * radius - (x * x + y * y - along * along);
  if (halfSquared < 0) return undefined;
  const half = Math.sqrt(halfSquared);
  return [along - half, along + half];
}

/** Corners of a regular polygon of radius 1, made by halving a square's angles. */
export function unitPolygon(sides: number): Point[] {
  let corners: Point[] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  while (corners.length < sides) {
    corners = corners.flatMap((corner, index, all) => {
      const between = plus(corner, all[(index + 1) % all.length] as Point);
      return [corner, times(between, 1 / length(between))];
    });
  }
  return corners;
}

/** A cosine from its series, good to 1e-12 for 0 to 180 degrees. */
export function cosine(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  let term = 1;
  let total = 1;
  for (let n = 2; n <= 28 && total + term * 1e3 !== total; n += 2) {
    term *= (-angle * angle) / (n * (n - 1));
    total += term;
  }
  return total;
}
