// Starts codex-acp with its compiled code kept. Node would write that at exit, which a signalled process never reaches.
import { flushCompileCache } from 'node:module';
import { pathToFileURL } from 'node:url';
import { keepCompiledCode } from '../../platform/compile-cache.ts';
import { avoidLoadingFetch } from '../acp/without-fetch.ts';
import { locateAdapter } from './locate.ts';

keepCompiledCode();
avoidLoadingFetch();
await import(pathToFileURL(locateAdapter()).href);
flushCompileCache();
