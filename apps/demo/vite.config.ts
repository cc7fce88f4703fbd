import { defineConfig, type Plugin } from 'vite';

// Only in the build: the development server needs inline styles and a socket.
const ownHostOnly: Plugin = {
  name: 'own-host-only',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: "default-src 'self'; img-src 'self' blob:" },
    },
  ],
};

export default defineConfig({
  // Relative addresses let the build be served from any folder.
  base: './',
  plugins: [ownHostOnly],
  worker: { format: 'es' },
});
