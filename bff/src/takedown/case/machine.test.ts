import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { INPUTS, step } from './machine';

const NEW_CASE = { status: 'pending', isApproved: false, isNotified: false, downStreak: 0 };

const ALLOWED = {
  pending: ['submitted', 'completed', 'rejected'],
  submitted: ['processing', 'completed', 'rejected'],
  processing: ['completed', 'rejected'],
  completed: ['processing', 'pending'],
  rejected: [],
};

function history(inputs) {
  let state = NEW_CASE;
  return inputs.map((input) => {
    const before = state;
    state = step(state, input).state;
    return { before, input, after: state };
  });
}

const calmly = fc.constantFrom(...INPUTS.filter((input) => input !== 'reject'));
const orders = fc.array(fc.oneof({ arbitrary: calmly, weight: 9 }, fc.constantFrom(...INPUTS)), {
  maxLength: 40,
  size: 'max',
});

test('no order of events makes a forbidden transition, and every allowed one can be made', () => {
  const made = new Set();
  holds(
    fc.property(orders, (inputs) => {
      for (const { before, after } of history(inputs)) {
        expect([before.status, ...ALLOWED[before.status]]).toContain(after.status);
        if (before.status !== after.status) made.add(`${before.status} ${after.status}`);
      }
    }),
  );
  expect(made.size).toBe(Object.values(ALLOWED).flat().length);
});

test('no status claims what did not happen', () => {
  holds(
    fc.property(orders, (inputs) => {
      for (const [at, { before, after }] of history(inputs).entries()) {
        const past = inputs.slice(0, at + 1);
        const checks = past.filter((input) => /^(?:up|down|suspended|declared)/.test(input));
        const claims = {
          notice: ['submitted', 'processing'].includes(after.status),
          down: after.status === 'completed' && before.status !== 'completed',
        };
        const wasNotified =
          past.includes('approve') && past.lastIndexOf('notified') > past.indexOf('approve');
        const wasDown =
          ['suspended', 'declared_down'].includes(checks.at(-1)) ||
          checks.slice(-3).join() === 'down,down,down';
        expect(!claims.notice || wasNotified).toBe(true);
        expect(!claims.down || wasDown).toBe(true);
        expect(after.status === 'pending' && after.isNotified).toBe(false);
      }
    }),
  );
});
