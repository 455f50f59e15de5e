// The service worker of /t/ and /e/, so that a table's address opens while its server is down.
// It stores nothing, so someone who came by a link need not download the game to have it.
// Its words come in its own address, from src/hosts/server/outage.ts.
const words = new URL(location.href).searchParams;
const escaped = (name) => (words.get(name) ?? "").replace(/[&<"]/g, (c) => `&#${c.charCodeAt(0)};`);

const PAGE = `<!doctype html><html lang="${escaped("language")}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${escaped("title")}</title>
<body style="margin:0;background:#0e4649;color:#fff6e3;font:1.1rem system-ui,sans-serif">
<main style="display:grid;place-content:center;min-height:90vh;padding:0 1em;text-align:center">
<h1>${escaped("title")}</h1><p>${escaped("detail")}</p>
<a style="padding:1em;color:#ffb92e" href="../">${escaped("home")}</a></main>
<script>setTimeout(() => location.reload(), 3000)</script>`;

async function open(request) {
  const response = await fetch(request).catch(() => undefined);
  // A proxy answers for a server that is down.
  if (response && response.status < 500) return response;
  return new Response(PAGE, { status: 503, headers: { "Content-Type": "text/html" } });
}

// The page may go on to the home screen, where what the game has stored must still serve offline.
const stored = async (request) => (await caches.match(request)) ?? fetch(request);

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(open(request));
  else if (request.url.includes("/assets/")) event.respondWith(stored(request));
});
