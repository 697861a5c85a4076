import type { Library } from './libraries.ts';

/** A library, and the path in the bundle that holds its code. */
export type Located = Library & { location: string };

export interface Component {
  type: string;
  'bom-ref': string;
  name: string;
  version?: string;
  purl: string;
  licenses: { expression: string }[];
  evidence?: { occurrences: { location: string }[] };
}

/** A CycloneDX 1.6 document. It has no time and no serial number, so that two builds agree. */
export function describeSbom(product: Omit<Library, 'text'>, libraries: Located[]) {
  const components = [...Map.groupBy(libraries, purlOf).values()].map((same): Component => {
    const occurrences = [...new Set(same.map(({ location }) => location))].map((location) => ({ location }));
    return { ...componentOf('library', same[0] as Located), evidence: { occurrences } };
  });
  return {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { component: componentOf('application', product) },
    components,
    dependencies: [{ ref: purlOf(product), dependsOn: components.map(({ purl }) => purl) }],
  };
}

function componentOf(type: string, library: Omit<Library, 'text'>): Component {
  const { name, version, license } = library;
  const purl = purlOf(library);
  return { type, 'bom-ref': purl, name, version, purl, licenses: [{ expression: license }] };
}

function purlOf({ name, version }: Omit<Library, 'text'>): string {
  return `pkg:npm/${name.replace('@', '%40')}${version ? `@${encodeURIComponent(version)}` : ''}`;
}
