import { BlockList, isIP } from 'node:net';
import { homedir } from 'node:os';
import type { Item } from './sources.ts';

export interface Hit {
  kind: string;
  value: string;
  /** Where it begins in the text. */
  at: number;
}

const dockTokens = /\bdock_[a-z]+_[\w-]{43}/g;
const homes =
  /(?:(?<![\w.>}/~*-])|(?<=file:\/\/|\\[nt]|\/mnt\/[a-z]|\/var))(?:\/(?:home|Users)\/([\p{L}\w][\p{L}\w.-]*)|\/root\/[\w.])|\b[A-Za-z]:(?:\\+|\/)[Uu]sers(?:\\+|\/)([\p{L}\w][\p{L}\w.-]*)/gu;
const urls =
  /\b(?:https?|wss?|ssh|s?ftp|git|tcp|socks5h?|postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?|ldaps?|smb|s3|grpcs?|nats):\/\/(?:[^\s/@'"`]{1,200}@)?(\[[0-9a-f:.]+\]|[a-z0-9][a-z0-9.-]*)/gi;
const bareAddresses =
  /(?<![\w./-])((?:\d{1,3}\.){3}\d{1,3}|(?:[a-z0-9-]{1,63}\.){1,8}(?:internal|corp|lan|intranet)(?=:\d))(?![\w-]|\.\w)/gi;

const nobody = /^(user|username|you|me|name|example|someone|owner|runner|public|default|shared)$/i;
const exampleHosts =
  /^(localhost|host|hostname|server|(.*\.)?example\.(com|org|net)|.*\.(example|test|invalid|localhost))$/;
/** Standards, and the makers of the agents and tools that the project names. Nobody's own service is under these. */
const publicDomains = `
  agentclientprotocol.com anthropic.com apache.org apple.com chatgpt.com claude.ai continue.dev cyclonedx.org
  deepseek.com github.com in-toto.io json-schema.org keepachangelog.com microsoft.com modelcontextprotocol.io nodejs.org
  openai.com opencode.ai opensource.org semver.org sigstore.dev spdx.org w3.org
`
  .trim()
  .split(/\s+/);

const exampleAddresses = new BlockList();
for (const network of [
  '127.0.0.0/8',
  '0.0.0.0/32',
  '192.0.2.0/24',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '::/127',
  '2001:db8::/32',
]) {
  const [address = '', bits] = network.split('/');
  exampleAddresses.addSubnet(address, Number(bits), address.includes(':') ? 'ipv6' : 'ipv4');
}

const runData =
  /(^|\/)(\.local\/|\.env(\.(?!example$)[^/]+)?$|(client|server|device-pairing|auth)\.json$|histories\/[^/]+\.jsonl$|receipts\/[^/]+\.json$)|\.(log|key|p12|pfx|(sqlite3?|db)(-wal|-shm)?)$/i;

/** Libraries are full of their authors' addresses and paths, so among them only this machine's home counts. */
export function findInText(text: string, hasOthersCode = false): Hit[] {
  const hits = (kind: string, pattern: RegExp, isHarmless = (_name: string) => false) =>
    [...text.matchAll(pattern)]
      .filter(([, ...names]) => !isHarmless(names.find(Boolean) ?? ''))
      .map(({ 0: value, index: at }) => ({ kind, value, at }));
  const ownHome = new RegExp(`(?<![\\w.>}/-])${RegExp.escape(homedir())}(?=[/\\\\][\\w.])`, 'g');
  const always = [...hits('secret (dock token)', dockTokens), ...hits('home path', ownHome)];
  if (hasOthersCode) return always;
  return [
    ...hits('home path', homes, (name) => nobody.test(name)),
    ...hits('service address', urls, isExample),
    ...hits('service address', bareAddresses, (host) => isExample(host) || (/^[\d.]+$/.test(host) && !isIP(host))),
    ...always,
  ];
}

/** Evidence is made of histories, so they are out of place only in git. */
export function isRunData({ path, content, isInGit, isForced, hasOthersCode }: Item): boolean {
  if (isForced || content.subarray(0, 15).toString() === 'SQLite format 3') return true;
  if (hasOthersCode || (!isInGit && path.endsWith('.jsonl'))) return false;
  return runData.test(path);
}

function isExample(written: string): boolean {
  const host = written.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  if (isIP(host)) return exampleAddresses.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
  return exampleHosts.test(host) || publicDomains.some((domain) => `.${host}`.endsWith(`.${domain}`));
}
