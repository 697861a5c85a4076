import { code, markdownTable } from './markers.ts';

/** The parts of a JSON Schema that the manual shows. */
export interface Schema {
  type?: unknown;
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: readonly string[];
}

const typeNames: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
  object: 'map',
};
const mostValuesShown = 12;

export function keyTable(schema: Schema): string {
  const { properties = {}, required = [] } = schema.items ?? schema;
  return markdownTable(
    ['Key', 'Value', 'Meaning'],
    Object.entries(properties).map(([key, value]) => [
      `${code(key)}${required.includes(key) ? ' (required)' : ''}`,
      describeValue(value),
      value.description ?? '',
    ]),
  );
}

/** The keys in one cell, the optional ones with a question mark. For what is not a map, its kind of value. */
export function listKeys(schema: Schema): string {
  const { properties, required = [] } = schema;
  if (!properties) return describeValue(schema);
  return Object.keys(properties)
    .map((key) => code(required.includes(key) ? key : `${key}?`))
    .join(', ');
}

function describeValue(schema: Schema): string {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.length > mostValuesShown ? 'name' : values.map((value) => code(`${value}`)).join(', ');
  if (schema.anyOf) return schema.anyOf.map(describeValue).join(' or ');
  if (schema.items) return `list of ${describeValue(schema.items)}`;
  const keys = Object.keys(schema.properties ?? {});
  if (keys.length > 0 && keys.length <= mostValuesShown / 2) return `{ ${listKeys(schema)} }`;
  return typeNames[`${schema.type}`] ?? `${schema.type ?? 'any'}`;
}
