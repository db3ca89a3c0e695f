import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
  },
  // In development, `npx vite apps/web` passes API requests to the server that `npm start` runs.
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
