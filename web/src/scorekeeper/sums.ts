/** What the scorekeeper asks of Python, which does all its sums. */
import { MAX_CSV_BYTES, type ArchiveReply } from "../../generated/protocol";
import { engine } from "../device/engine.svelte";
import { ruleText, type RuleSet } from "../rules/rule-set";
import type { ScoreSheet } from "../storage/score-sheet";

export const tally = ({ rules, players, deals }: ScoreSheet) =>
  engine.call({ op: "tally", rules: ruleText(rules), players, deals }, "archive");

export async function readCsv(file: Blob, rules: RuleSet): Promise<ArchiveReply> {
  if (file.size > MAX_CSV_BYTES) {
    const params = { megabytes: MAX_CSV_BYTES / 2 ** 20 };
    return { type: "fault", reason: { code: "sheet-too-large", params } };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return engine.call({ op: "csv", rules: ruleText(rules), data }, "archive");
}
