/** Points `[x, y]` in rising order of x. */
export type Curve = number[][];

/** Straight between the points, and level beyond the ends. */
export function interpolate(curve: Curve, x: number): number {
  const next = curve.findIndex(([at = 0]) => at > x);
  const [x0 = 0, y0 = 0] = curve.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? [];
  const [x1 = 0, y1 = 0] = curve[next] ?? [];
  return next <= 0 ? y0 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
