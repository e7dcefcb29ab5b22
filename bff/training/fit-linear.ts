import type { Bag, Linear } from '../src/verdict/model/linear';
import { seededRandom, shuffled } from './random';

export interface LinearRow {
  bags: Bag[];
  isPhishing: boolean;
  weight: number;
}

export interface LinearOptions {
  bits: number;
  epochs: number;
  rate: number;
  /** Added to each weight's squared gradients, which keeps rare terms from taking large steps. */
  caution: number;
  /** The share of terms hidden at each step, so that no verdict hangs on one of them. */
  dropout: number;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** Logistic regression by AdaGrad. */
export function fitLinear(
  rows: LinearRow[],
  { bits, epochs, rate, caution, dropout }: LinearOptions,
): Linear {
  const weights = new Float32Array(2 ** bits);
  const squares = new Float32Array(2 ** bits).fill(caution);
  const random = seededRandom(1);
  const slots: number[] = [];
  const values: number[] = [];
  let bias = 0;

  for (let epoch = 0; epoch < epochs; epoch += 1) {
    for (const { bags, isPhishing, weight } of shuffled(rows, random)) {
      let logit = bias;
      let kept = 0;
      for (const bag of bags) {
        const value = bag.value / (1 - dropout);
        for (let at = 0; at < bag.slots.length; at += 1) {
          if (random() < dropout) continue;
          slots[kept] = bag.slots[at] as number;
          values[kept++] = value;
          logit += (weights[bag.slots[at] as number] as number) * value;
        }
      }
      const error = (sigmoid(logit) - Number(isPhishing)) * weight;
      bias -= 0.002 * error;
      for (let at = 0; at < kept; at += 1) {
        const slot = slots[at] as number;
        const gradient = error * (values[at] as number);
        const square = (squares[slot] = (squares[slot] as number) + gradient * gradient);
        weights[slot] = (weights[slot] as number) - (rate * gradient) / Math.sqrt(square);
      }
    }
  }
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-9) / 127;
  return { bias, scale, weights: Int8Array.from(weights, (weight) => Math.round(weight / scale)) };
}
