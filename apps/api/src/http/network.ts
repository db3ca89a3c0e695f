// Finds the addresses at which others on the network can reach this server, and decides who may see
// them.
import type { IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;

/** Matches a Host header that names this machine. The group holds the port. */
const LOCAL_HOST_HEADER = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::(\d+))?$/;

/** A proxy adds one of these headers, and a page from another site adds `Origin`. */
const INDIRECT_REQUEST_HEADER = /^(forwarded|via|origin|x-real-ip|x-forwarded-.*)$/;

/** The interfaces of containers, virtual machines and tunnels, which a phone can rarely reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg)/i;

/** An interface gives itself such an address when it has found no network. */
const LINK_LOCAL_PREFIX = '169.254.';

const DEFAULT_HTTP_PORT = 80;

/** Whether a request comes from this machine, is addressed to this machine, and passed no proxy. */
export function isDirectLocalRequest({ socket, headers }: IncomingMessage): boolean {
  const comesFromThisMachine = LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '');
  const localHost = LOCAL_HOST_HEADER.exec(headers.host ?? '');
  const namesThisServer =
    localHost !== null && Number(localHost[1] ?? DEFAULT_HTTP_PORT) === socket.localPort;
  const isIndirect = Object.keys(headers).some((name) => INDIRECT_REQUEST_HEADER.test(name));
  return comesFromThisMachine && namesThisServer && !isIndirect;
}

/** Lists the machine's IPv4 addresses on its networks. Those of virtual interfaces come last. */
export function addressesOf(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const names = Object.keys(interfaces);
  const physical = names.filter((name) => !VIRTUAL_INTERFACE.test(name));
  const virtual = names.filter((name) => VIRTUAL_INTERFACE.test(name));
  return [...physical, ...virtual]
    .flatMap((name) => interfaces[name] ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith(LINK_LOCAL_PREFIX));
}
