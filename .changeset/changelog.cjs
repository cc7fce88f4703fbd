// A changeset goes into the changelog as it was written. The default puts a commit's hash before it, and indents it.
module.exports = {
  getReleaseLine: async ({ summary }) => `\n${summary}\n`,
  getDependencyReleaseLine: async () => '',
};
