// Import pdf.js from here. On Node 20 it replaces these two built-ins with slow polyfills that it does not need,
// which would slow down the program under test as well.
const [{ push }, { parse }] = [Array.prototype, JSON];
export const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Array.prototype.push = push;
JSON.parse = parse;
