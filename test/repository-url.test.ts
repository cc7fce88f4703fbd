import { expect, it } from 'vitest';
import { repositoryUrl } from '../scripts/repository-url.mjs';

it.each([
  'https://example.invalid/owner/games',
  'https://example.invalid/owner/games.git\n',
  'https://example.invalid/owner/games/',
  'https://someone:secret@example.invalid/owner/games.git',
  'git@example.invalid:owner/games.git',
  'ssh://git@example.invalid:2222/owner/games.git',
])('names the repository of %j', (remote) => {
  expect(repositoryUrl(remote)).toBe('git+https://example.invalid/owner/games.git');
});

it.each(['', '/srv/games.git', '../games', 'file:///srv/games', 'C:\\games'])('finds none in %j', (remote) => {
  expect(repositoryUrl(remote)).toBeNull();
});
