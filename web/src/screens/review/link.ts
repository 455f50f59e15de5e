/** A match in the fragment of a link, which no server ever sees. See docs/formats.md. */
import { isRecord } from "../../rules/rule-set";
import type { Subject } from "./findings.svelte";

/** Unpacked. A match of 100 deals comes to a fifth of this. */
const MAX_BYTES = 256 * 1024;

interface Kept {
  rules: string;
  dealer: number;
  players: unknown;
  deals: object[];
}

/** With only the first so many deals, so that nothing of one under way can get out. */
export async function pack({ record, seat, deal }: Subject, finished: number): Promise<string> {
  const { rules, dealer, players, ...rest } = JSON.parse(record) as Kept;
  const deals = rest.deals.slice(0, finished).map((each) => ({ ...each, scores: undefined }));
  const json = JSON.stringify({ format: 1, rules, dealer, players, deals, seat, deal });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the link is damaged. The record itself is Python's to check. */
export async function unpack(packed: string): Promise<Subject> {
  // Chat apps take the full stop or bracket after a link for a part of it.
  const base64 = packed
    .replace(/[^\w-].*$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      if ((size += chunk.length) > MAX_BYTES) throw new Error("too large");
      next.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const data: unknown = await new Response(stream.pipeThrough(limit)).json();
  if (!isRecord(data) || typeof data.seat !== "number") throw new Error("not a match");
  const record = JSON.stringify({ ...data, id: undefined });
  return {
    id: "",
    record,
    seat: data.seat,
    deal: typeof data.deal === "number" ? data.deal : null,
  };
}
