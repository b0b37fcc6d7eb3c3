import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { look } from '../../src/index.ts';
import { listLooks } from '../../src/pipeline/look.ts';
import { folder, REPOSITORY } from '../support/project.ts';
import { expectReference, inBothInks } from '../support/references.ts';

test.each(listLooks())('the look $name', async ({ name }) => {
  const root = folder();
  cpSync(join(REPOSITORY, 'test/fixtures/looks'), root, { recursive: true });
  cpSync(join(REPOSITORY, 'docs/examples/finished-cards/art'), join(root, 'art'), { recursive: true });
  await look({ root, name, target: 'duskfall/creatures' });
  await expectReference(`finished-looks/${name}`, await inBothInks(root));
});
