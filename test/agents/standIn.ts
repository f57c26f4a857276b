import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

export const PROMPT = 'Say which of your skills suits this stand-in prompt';

function textsOf(value) {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsOf) : [];
}

/**
 * A model on loopback. `received` resolves to all the text of the first request that holds the prompt. It never answers
 * that request, so it needs no vendor's dialect, and the agent runs no tool.
 */
export async function startStandIn() {
  const server = createServer().listen(0, '127.0.0.1');
  const received = new Promise((resolve) => {
    server.on('request', async (request, response) => {
      try {
        const bytes = await buffer(request);
        const body = String(request.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
        if (body.includes(PROMPT)) resolve(textsOf(JSON.parse(body)).join('\n'));
        else response.writeHead(404).end();
      } catch {
        response.destroy();
      }
    });
  });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    received,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
