// Where others on the network reach this server, and who may be told.
import type { IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';

const LOOPBACK = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const OWN_NAME = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::(\d+))?$/;

/** A proxy adds one of these, and a page of another site adds `Origin`. */
const SECOND_HAND = /^(forwarded|via|origin|x-real-ip|x-forwarded-.*)$/;

/** Bridges of containers and virtual machines, and tunnels, which a phone seldom reaches. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg)/i;

/** Whether a request was made on this machine, for this machine, with nothing between. */
export function isFromHere({ socket, headers }: IncomingMessage): boolean {
  const name = OWN_NAME.exec(headers.host ?? '');
  return (
    LOOPBACK.test(socket.remoteAddress ?? '') &&
    name !== null &&
    Number(name[1] ?? 80) === socket.localPort &&
    !Object.keys(headers).some((header) => SECOND_HAND.test(header))
  );
}

/** The machine's IPv4 addresses, the likeliest first. */
export function addressesOf(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, all = []]) => all)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));
}
