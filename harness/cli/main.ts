#!/usr/bin/env node
import { keepCompiledCode } from '../../runtime/platform/compile-cache.ts';

keepCompiledCode();
await import('./program.ts');
