import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
  },
  // For `npx vite apps/web` beside a running `npm start`.
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
