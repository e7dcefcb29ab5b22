/**
 * A boosted tree as a flat list of nodes, four numbers each: feature (-1 for a leaf), threshold,
 * where the right child starts, and the node's own value. The left child follows its parent.
 */
export type Tree = number[];

export const NODE_SIZE = 4;

/** The trees' sum. Each split's change of value is added to its feature's place in `credit`. */
export function walkTrees(trees: Tree[], values: ArrayLike<number>, credit?: number[]): number {
  let sum = 0;
  for (const tree of trees) {
    let at = 0;
    for (let feature = (tree[0] as number) | 0; feature >= 0; feature = (tree[at] as number) | 0) {
      const goesLeft = (values[feature] as number) <= (tree[at + 1] as number);
      const next = goesLeft ? at + NODE_SIZE : (tree[at + 2] as number) | 0;
      if (credit)
        credit[feature] =
          (credit[feature] as number) + (tree[next + 3] as number) - (tree[at + 3] as number);
      at = next;
    }
    sum += tree[at + 3] as number;
  }
  return sum;
}
