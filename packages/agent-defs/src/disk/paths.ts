import { isAbsolute, relative, sep } from "node:path";

export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function isInside(root: string, path: string): boolean {
  const route = relative(root, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
