import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findExecutable } from '../../../../runtime/platform/executables.ts';

export function lacksOpenssl(): string | undefined {
  return findExecutable('openssl') ? undefined : 'needs openssl, to make certificates';
}

/** Makes a new private CA in `folder`, and has it sign a certificate for one IP address. */
export async function issueCertificate(folder: string, address: string) {
  const openssl = (line: string) => promisify(execFile)('openssl', line.split(' '), { cwd: folder });
  const request = 'req -config openssl.cnf -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  const named = '-pkeyopt ec_param_enc:named_curve';
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(
    join(folder, 'openssl.cnf'),
    `[req]\ndistinguished_name=req\n[ca]\nbasicConstraints=critical,CA:true\n[leaf]\nsubjectAltName=IP:${address}\n`,
  );
  await openssl(`${request} ${named} -x509 -extensions ca -subj /CN=trial-ca -keyout ca.key -out ca.pem`);
  await openssl(`${request} ${named} -subj /CN=trial-server -keyout server.key -out server.csr`);
  const signing = '-CA ca.pem -CAkey ca.key -set_serial 1 -sha256 -extfile openssl.cnf -extensions leaf';
  await openssl(`x509 -req -in server.csr ${signing} -out server.pem`);
  return {
    caFile: join(folder, 'ca.pem'),
    tls: { certFile: join(folder, 'server.pem'), keyFile: join(folder, 'server.key') },
  };
}
