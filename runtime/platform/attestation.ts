import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hash,
  type KeyObject,
  sign,
  verify,
} from 'node:crypto';
import { existsSync, lstatSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DockError } from '../protocol/errors.ts';
import { assertPrivate, writePrivateFile } from './private-files.ts';
import { readTextFile } from './text-file.ts';

/** A signed folder has these two at its root. The first lists every other file, and the second signs the first. */
export const checksumsFile = 'SHA256SUMS';
export const signatureFile = 'attestation.sigstore.json';

const statementType = 'https://in-toto.io/Statement/v1';
const payloadType = 'application/vnd.in-toto+json';
const mediaType = 'application/vnd.dev.sigstore.bundle.v0.3+json';
const maxKeyBytes = 16 * 1024;
const maxSignatureBytes = 16 * 1024 * 1024;

/** An in-toto statement: what is claimed, and of which bytes. */
export interface Statement {
  subject: { name: string; digest: Record<string, string> }[];
  predicateType: string;
  predicate: Record<string, unknown>;
}

/** The signature is missing or damaged, was made with another key, or is about something else. */
export class BadSignature extends DockError {
  constructor(message: string) {
    super('invalid_input', message);
  }
}

/** Writes an Ed25519 pair as `PREFIX.key` (private, not encrypted) and `PREFIX.pub`. It replaces neither. */
export function writeKeyPair(prefix: string): KeyObject {
  const taken = [`${prefix}.key`, `${prefix}.pub`].find((path) => existsSync(path));
  if (taken) throw new DockError('conflict', `${taken} exists, and a key is never overwritten.`);
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  writePrivateFile(`${prefix}.key`, `${privateKey.export({ type: 'pkcs8', format: 'pem' })}`);
  writeFileSync(`${prefix}.pub`, publicKey.export({ type: 'spki', format: 'pem' }), { flag: 'wx' });
  return publicKey;
}

export function readPrivateKey(path: string): KeyObject {
  const key = readKey(path, 'PRIVATE', createPrivateKey);
  assertPrivate(path);
  return key;
}

export function readPublicKey(path: string): KeyObject {
  return readKey(path, 'PUBLIC', createPublicKey);
}

/** The SHA-256 of the public key's DER form, given either half of the pair. */
export function fingerprint(key: KeyObject): string {
  return hash('sha256', (key.type === 'public' ? key : createPublicKey(key)).export({ type: 'spki', format: 'der' }));
}

/** Writes the folder's signature: a DSSE envelope in a Sigstore bundle. `checksums` is the text of its `SHA256SUMS`. */
export function signFolder(folder: string, checksums: string, claim: Statement, key: KeyObject): void {
  const subject = [{ name: checksumsFile, digest: { sha256: hash('sha256', checksums) } }, ...claim.subject];
  const payload = Buffer.from(JSON.stringify({ _type: statementType, ...claim, subject }));
  const bundle = {
    mediaType,
    verificationMaterial: { publicKey: { hint: Buffer.from(fingerprint(key), 'hex').toString('base64') } },
    dsseEnvelope: {
      payload: payload.toString('base64'),
      payloadType,
      signatures: [{ sig: sign(null, signedBytes(payload), key).toString('base64') }],
    },
  };
  // Removed first, so that nothing is written through a link of that name.
  rmSync(join(folder, signatureFile), { force: true });
  writeFileSync(join(folder, signatureFile), `${JSON.stringify(bundle, null, 2)}\n`, { flag: 'wx' });
}

/**
 * Returns what the key's holder said of the folder, or throws `BadSignature`. The caller compares the files with
 * `checksums`, and passes that same text, so that what was checked is what was signed.
 */
export function verifyFolderSignature(folder: string, checksums: string, key: KeyObject): Statement {
  const { payload, signatures } = readEnvelope(join(folder, signatureFile));
  const bytes = signedBytes(payload);
  if (!signatures.some((signature) => verify(null, bytes, key, signature)))
    throw new BadSignature('The signature was not made with this key, or what it says has been changed.');
  const { _type, subject, predicateType, predicate } = parseObject(payload.toString());
  if (_type !== statementType || !Array.isArray(subject))
    throw new BadSignature('What was signed is not an in-toto statement.');
  const digest = hash('sha256', checksums);
  if (!subject.some((item) => item?.name === checksumsFile && item.digest?.sha256 === digest))
    throw new BadSignature(`The signature is of another ${checksumsFile}: the folder has changed since it was signed.`);
  return { subject, predicateType: String(predicateType), predicate: Object(predicate) };
}

function readEnvelope(path: string): { payload: Buffer; signatures: Buffer[] } {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) throw new BadSignature(`It is not signed: there is no ${signatureFile}.`);
  if (!stats.isFile()) throw new BadSignature(`${signatureFile} is not a plain file.`);
  const envelope = Object(parseObject(readTextFile(path, maxSignatureBytes)).dsseEnvelope);
  const signatures: unknown[] = Array.isArray(envelope.signatures) ? envelope.signatures.slice(0, 16) : [];
  if (envelope.payloadType !== payloadType || typeof envelope.payload !== 'string')
    throw new BadSignature(`${signatureFile} is not a Sigstore bundle with an in-toto statement in it.`);
  const decode = (text: unknown) => Buffer.from(typeof text === 'string' ? text : '', 'base64');
  return { payload: decode(envelope.payload), signatures: signatures.map((item) => decode(Object(item).sig)) };
}

/** DSSE's pre-authentication encoding. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${payload.length} `), payload]);
}

function readKey(path: string, half: 'PRIVATE' | 'PUBLIC', parse: (pem: string) => KeyObject): KeyObject {
  const pem = readTextFile(path, maxKeyBytes);
  try {
    // Node would take a private key for a public one, and so let it be handed round as one.
    const key = pem.includes(`-----BEGIN ${half} KEY-----`) ? parse(pem) : undefined;
    if (key?.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // Refused below, in words that say more than OpenSSL's.
  }
  const file = half === 'PUBLIC' ? '.pub' : '.key';
  throw new DockError(
    'invalid_input',
    `${path} is not an Ed25519 ${half.toLowerCase()} key in PEM, such as the ${file} file of \`seatrial keygen\`.`,
  );
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new BadSignature(`${signatureFile} is damaged: it does not hold valid JSON.`);
  }
}
