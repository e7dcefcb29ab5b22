import fc from 'fast-check';
import ipaddr from 'ipaddr.js';
import { holds } from '../../../testing/property';
import { judgeAddress } from './ranges';

const ONLINE = { allowed: [], offline: false, own: [] };

test.each([
  ['loopback', '127.0.0.1 127.255.255.255 ::1'],
  [
    'private',
    '10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 172.16.0.0 172.31.255.255 192.168.1.1 fd00::1',
  ],
  ['link-local', '169.254.169.254 fe80::1'],
  [
    'reserved',
    '0.0.0.0 192.0.0.8 192.0.2.1 192.31.196.1 192.52.193.1 192.88.99.1 192.175.48.1 198.19.255.255',
  ],
  ['reserved', '198.51.100.1 203.0.113.1 224.0.0.1 255.255.255.255'],
  ['reserved', ':: ::ffff:8.8.8.8 ::ffff:7f00:1 64:ff9b::808:808 100::1 5f00::1 ff02::1'],
  ['reserved', '2001::1 2001:1ff::1 2001:db8::1 2002:808:808::1 2620:4f:8000::1 3fff::1'],
  [
    null,
    '1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 198.20.0.0 223.255.255.255',
  ],
  [null, '2001:200::1 2606:4700::1111 2a00:1450::1'],
])('%s: %s', (refusal, list) => {
  const addresses = list.split(' ');
  expect(addresses.map((address) => judgeAddress(address, ONLINE))).toEqual(
    addresses.map(() => refusal),
  );
});

test('an allowed range opens itself and nothing else', () => {
  const policy = { ...ONLINE, allowed: [ipaddr.parseCIDR('127.77.0.0/16')] };
  expect(judgeAddress('127.77.3.4', policy)).toBeNull();
  expect(judgeAddress('127.78.0.1', policy)).toBe('loopback');
  expect(judgeAddress('::ffff:127.77.3.4', policy)).toBe('reserved');
});

test("the machine's own public address is refused", () => {
  expect(judgeAddress('2606:4700:0::1', { ...ONLINE, own: ['2606:4700::1'] })).toBe('own');
});

test('offline, every address is refused', () => {
  holds(
    fc.property(fc.oneof(fc.ipV4(), fc.ipV6()), (address) => {
      expect(judgeAddress(address, { ...ONLINE, offline: true })).not.toBeNull();
    }),
  );
});

test('no IPv6 form that wraps an IPv4 address gets through', () => {
  holds(
    fc.property(
      fc.ipV4(),
      fc.constantFrom('::ffff:', '64:ff9b::', '::', '2002::'),
      (address, prefix) => {
        expect(judgeAddress(prefix + address, ONLINE)).not.toBeNull();
      },
    ),
  );
});
