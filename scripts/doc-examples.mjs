import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const DOCS = new URL('../docs/', import.meta.url);
const FILE_BLOCK = /^(`{3,})\w+ (\S+\.\w+)\n([\s\S]*?)^\1$/gm;

/** The text files in docs/examples/PAGE/, as pairs of a path from there and its content. */
function filesBeside(page) {
  const root = fileURLToPath(new URL(`examples/${page}/`, DOCS));
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true })
    .filter((path) => statSync(join(root, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(root, path), 'utf8')]);
}

/** Each page of the manual. Its example project is the fenced blocks that name a path, and docs/examples/PAGE/. */
export function docPages() {
  return readdirSync(DOCS)
    .filter((name) => name.endsWith('.md'))
    .map((name) => {
      const text = readFileSync(new URL(name, DOCS), 'utf8');
      const blocks = [...text.matchAll(FILE_BLOCK)].map(([, , path, content]) => [path, content]);
      const files = Object.fromEntries([...blocks, ...filesBeside(name.slice(0, -3))]);
      return {
        name: name.slice(0, -3),
        text,
        files,
        hasExample: Object.keys(files).some((path) => path.startsWith('data/')),
      };
    });
}
