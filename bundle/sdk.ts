import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sdkFile } from './layout.ts';
import { describeLibrary, formatNotices, type Inlined, noticesFile, readPackage } from './libraries.ts';
import { ship } from './packages.ts';
import { Tree } from './tree.ts';

/** Adds the SDK as an npm tarball with `ws` inside it, so that it installs with no registry. */
export async function addSdk(bundle: Tree, root: string, inlined: Inlined['libraries']): Promise<void> {
  const sdk = new Tree(join(bundle.root, 'sdk', 'package'));
  const { name, version, license, engines, exports: all = {} } = readPackage(root);
  const exports = { './client': all['./client'], './package.json': './package.json' };
  const ws = ship('ws', root);
  const dependencies = { ws: readPackage(ws.folder).version };
  sdk.write('package.json', {
    ...{ name, version, description: "The SDK of Seatrial's dock", license, type: 'module', engines, exports },
    ...{ dependencies, bundleDependencies: Object.keys(dependencies) },
  });
  const dist = join(root, 'dist');
  const isSdk = (file: string) => file.startsWith('client.');
  sdk.copy(dist, 'dist', readdirSync(dist).filter(isSdk));
  sdk.copy(join(dist, 'types'), 'dist/types');
  sdk.copy(ws.folder, ws.into, ws.files);
  sdk.copy(root, '.', ['LICENSE']);
  const inside = inlined.filter(({ programs }) => programs.includes('client'));
  sdk.write(noticesFile, formatNotices([...inside, describeLibrary(ws.folder)]));
  await sdk.pack(bundle.place(sdkFile), 'package');
  rmSync(sdk.root, { recursive: true });
}
