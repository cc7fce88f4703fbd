/** A git remote's address as a manifest's `repository.url`, without any user or password. Null for a folder, or for none. */
export function repositoryUrl(remote) {
  const address = URL.parse(remote.trim().replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/'));
  if (address?.protocol !== 'https:' && address?.protocol !== 'ssh:') return null;
  // The port of ssh is not that of the site.
  const host = address.protocol === 'ssh:' ? address.hostname : address.host;
  return `git+https://${host}${address.pathname.replace(/(\.git)?\/*$/, '')}.git`;
}
