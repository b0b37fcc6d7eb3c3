// Makes one call of the library for the editor, in a process of its own, so that the editor goes on answering.
process.once('disconnect', () => process.exit());
process.once('message', async ({ call, options }) => {
  try {
    const library = await import('../dist/lib/index.js');
    process.send({ result: await library[call]({ ...options, onProgress: (progress) => process.send({ progress }) }) });
  } catch (error) {
    process.send({ failure: error.message });
  }
});
