import { Type } from 'typebox';
import { ClientConfig, Closed, Format, Milliseconds, Text } from '../protocol/schemas.ts';

const { Optional } = Type;

export const ServerConfig = Closed({
  format: Format,
  host: Type.String({ minLength: 1, description: 'The address to listen on. Anything but loopback needs `tls`' }),
  port: Type.Integer({ minimum: 0, maximum: 65_535, description: 'The port to listen on; 0 takes any free one' }),
  url: { ...ClientConfig.properties.url, description: 'The address that apps and devices are given' },
  tls: Optional(Closed({ certFile: Text, keyFile: Text }, { description: 'PEM files, relative to this file' })),
  caFile: Optional(Type.String({ description: 'A private CA, named in the files that the server issues' })),
  heartbeatMs: Optional({ ...Milliseconds, description: 'A link that is silent for three of these is dropped' }),
});
