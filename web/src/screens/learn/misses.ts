/** What to say of a wrong answer without giving the right one away. */
import type { Text } from "../../../generated/protocol";
import { catalogue } from "../../text/catalogue.svelte";

function sentencesOf(text: Text): Text[] {
  if (text.code !== "sentences") return [text];
  return Object.values(text.params).flatMap((part) =>
    typeof part === "object" && "text" in part ? sentencesOf(part.text) : [],
  );
}

/** What the move gives up, by the figures of the reason for the best one. */
export function drawback(reason: Text): Text | undefined {
  const worded = catalogue.bundle.getMessage("puzzle-miss")?.attributes ?? {};
  const effect = sentencesOf(reason).find(({ code }) => code in worded);
  return effect && { ...effect, code: `puzzle-miss.${effect.code}` };
}
