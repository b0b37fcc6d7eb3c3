import { writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

/** Compiles the fixed schemas with Ajv now, so that no run of kitpress has to. */
export async function compileSchemas() {
  const { outputFiles } = await build({
    entryPoints: ['src/model/schema/index.ts'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const { SCHEMAS } = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
  );
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strictTypes: false,
    strictTuples: false,
    inlineRefs: false,
    code: { source: true, esm: true },
  });
  const names = Object.keys(SCHEMAS);
  // Most kinds of file may hold rules. Compiled once for all, they take a tenth off what every run loads.
  const rule = SCHEMAS.game.properties.rules.items;
  const withSharedRule = (schema) =>
    JSON.parse(JSON.stringify(schema, (_, part) => (part === rule ? { $ref: 'rule' } : part)));
  ajv.addSchema(rule, 'rule');
  for (const name of names) ajv.addSchema(withSharedRule(SCHEMAS[name]), name);
  const contents = `${standalone.default(ajv, Object.fromEntries(names.map((name) => [name, name])))}\nexport default { ${names} };`;
  // Bundled, since the generated code calls require() for Ajv's helpers.
  const bundled = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, format: 'esm', write: false });
  writeFileSync('src/load/compiled-schemas.js', bundled.outputFiles[0].contents);
}
