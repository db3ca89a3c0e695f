import { networkInterfaces } from 'node:os';
import { clientOf } from '../../test/client.js';
import { serve } from '../../test/in-process.js';
import { addressesOf, isDirectLocalRequest } from './network.js';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });

it("lists a machine's addresses, with its bridges last", () => {
  const interfaces = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    eth0: [v4('169.254.3.4')],
    wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
  };
  expect(addressesOf(interfaces)).toEqual(['192.168.1.20', '172.17.0.1']);
});

it.each([
  [true, '127.0.0.1', {}],
  [true, '::1', { host: '[::1]:3000' }],
  [true, '::ffff:127.0.0.1', { host: '0.0.0.0:3000' }],
  [false, '192.168.1.21', {}],
  [false, '127.0.0.1', { host: 'games.example:3000' }],
  [false, '127.0.0.1', { host: 'localhost:8080' }],
  [false, '127.0.0.1', { host: undefined }],
  [false, '127.0.0.1', { 'x-forwarded-for': '192.168.1.21' }],
  [false, '127.0.0.1', { forwarded: 'for=192.168.1.21' }],
  [false, '127.0.0.1', { origin: 'https://games.example' }],
])(
  'it is %s that a request from %s with %j is direct and local',
  (expected, remoteAddress, headers) => {
    const socket = { remoteAddress, localPort: 3000 };
    expect(isDirectLocalRequest({ socket, headers: { host: 'localhost:3000', ...headers } })).toBe(
      expected,
    );
  },
);

const addresses = addressesOf(networkInterfaces());

(addresses.length > 0 ? describe : describe.skip)('GET /v1/network', () => {
  const urlsFrom = async (url, headers) =>
    (await clientOf(url.replace('0.0.0.0', '127.0.0.1')).get('/v1/network', headers)).body.urls;

  it('gives working addresses to a client on this machine, and none to other clients', async () => {
    const { url } = await serve({ host: '0.0.0.0' });
    const urls = await urlsFrom(url);
    expect(urls).toEqual(addresses.map((ip) => `http://${ip}:${new URL(url).port}/`));
    expect(await urlsFrom(new URL(urls[0]).origin)).toEqual([]);
    expect(await urlsFrom(url, { 'x-forwarded-for': '192.168.1.21' })).toEqual([]);
  });

  it.each([{ host: '127.0.0.1' }, { host: '0.0.0.0', trustProxy: true }])(
    'gives none with %j',
    async (config) => expect(await urlsFrom((await serve(config)).url)).toEqual([]),
  );
});
