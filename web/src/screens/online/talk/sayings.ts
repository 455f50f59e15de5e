/** The set phrases and emoji. */
import type { Saying } from "../../../../generated/protocol";
import { t } from "../../../text";

/** A saying without an emoji is in words. */
export const EMOJI: Record<Saying, string | undefined> = {
  hello: undefined,
  "good-luck": undefined,
  "well-played": undefined,
  thanks: undefined,
  oops: undefined,
  "your-turn": undefined,
  "one-moment": undefined,
  "good-game": undefined,
  "thumbs-up": "👍",
  laugh: "😂",
  wow: "😮",
  cry: "😢",
  think: "🤔",
  namaste: "🙏",
};

export const sayingText = (saying: Saying) => EMOJI[saying] ?? t(`saying.${saying}`);
