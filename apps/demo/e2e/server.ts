import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Runs the server of `npm start`. Resolves with the address that it prints, or rejects with what it complains of. */
export function startServer(port: string): Promise<{ address: string; stop: () => Promise<void> }> {
  const script = fileURLToPath(new URL('../serve.mjs', import.meta.url));
  const child = spawn(process.execPath, [script], { env: { ...process.env, PORT: port } });
  const closed = once(child, 'close');
  const stop = async () => {
    child.kill();
    await closed;
  };
  let complaint = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (complaint += text));
    child.on('close', (code) => reject(new Error(`exit ${code}: ${complaint}`)));
    child.stdout.on('data', (text) => {
      const address = /http:\S+/.exec(String(text))?.[0];
      if (address) resolve({ address, stop });
    });
  });
}
