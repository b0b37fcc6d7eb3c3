import type { ValidateFunction } from 'ajv';
import type { SCHEMAS } from '../model/schema/index.ts';

/** Written by scripts/build.mjs, so that no run pays for compiling them. */
declare const validators: Record<keyof typeof SCHEMAS, ValidateFunction>;
export default validators;
