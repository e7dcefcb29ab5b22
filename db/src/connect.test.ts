import { isOutage } from '.';

test.each([
  [{ code: 'ENOTFOUND', syscall: 'getaddrinfo' }, true],
  [{ code: 'EAI_AGAIN', syscall: 'getaddrinfo' }, true],
  [{ code: 'EHOSTUNREACH' }, true],
  [{ code: '57P01' }, true],
  [{ code: 'ENOTFOUND', syscall: 'queryTxt' }, false],
  [{ code: '23505' }, false],
])('%j is an outage: %s', (fields, expected) => {
  expect(isOutage(Object.assign(new Error(), fields))).toBe(expected);
});
