// Vite's settings for serving site/ as a static host does, with 404.html for a wrong address,
// and a folder's last slash put back.

import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

function notFound({ url }, response, next) {
  const [path] = url.split('?');
  if (path.endsWith('.html') && existsSync(`site${path}`)) return next();
  if (existsSync(`site${path}/index.html`))
    return response.writeHead(301, { location: `${posix.basename(path)}/` }).end();
  response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('site/404.html'));
}

export default {
  appType: 'mpa',
  build: { outDir: 'site' },
  plugins: [
    {
      name: 'not-found',
      // Returned, so that it comes after Vite has served any file, and turned a folder into its page.
      configurePreviewServer: (server) => () => server.middlewares.use(notFound),
    },
  ],
};
