/** What the scorekeeper asks of Python, which does all its sums. */
import {
  MAX_CSV_BYTES,
  type ArchiveReply,
  type Call,
  type Text,
} from "../../../generated/protocol";
import readerUrl from "../../../generated/python/reader.zip?url";
import { engine } from "../../hosts/device/engine.svelte";
import { ruleText, type RuleSet } from "../../rules/rule-set";
import type { ScoreSheet } from "../../storage/score-sheet";
import { say, t } from "../../text";

export type Counted = Pick<ScoreSheet, "rules" | "players" | "dealer" | "deals" | "calls">;

export const tally = ({ rules, players, dealer, deals, calls }: Counted) =>
  engine.call(
    { op: "tally", rules: ruleText(rules), sheet: { players, dealer, deals, calls } },
    "archive",
  );

/** Whether these calls stand in the deal of this index. */
export function judge(
  { rules, players, dealer }: Counted,
  calls: Call[],
  index: number,
  thrown = 0,
) {
  const sheet = { players, dealer, deals: [], calls };
  return engine.call(
    { op: "calls", rules: ruleText(rules), sheet, deal: index + 1, thrown },
    "archive",
  );
}

const fault = (reason: Text): ArchiveReply => ({
  type: "fault",
  reason,
  because: null,
  allowed_by: null,
});

export async function readCsv(
  file: Blob,
  rules: RuleSet,
  overrule: boolean,
): Promise<ArchiveReply> {
  if (file.size > MAX_CSV_BYTES)
    return fault({ code: "sheet-too-large", params: { megabytes: MAX_CSV_BYTES / 2 ** 20 } });
  const library = await fetch(readerUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!library) return fault({ code: "sheet-import.offline", params: {} });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return engine.call({ op: "csv", rules: ruleText(rules), data, overrule }, "archive", library);
}

/** Why Python refused, if it did. */
export function refusal(reply: ArchiveReply | undefined, { game }: RuleSet): string | undefined {
  if (reply?.type === "rejection") return t("rejected");
  if (reply?.type !== "fault") return undefined;
  const texts = reply.because ? [reply.reason, reply.because] : [reply.reason];
  return texts.map((text) => say(text, String, { game })).join(" ");
}
