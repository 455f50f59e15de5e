import { t } from "../../text";
import type { Step } from "./ladder";

export const stepTitle = ({ feat, level }: Step) =>
  t(`ladder-step.${feat}`, { bots: t(`level-${level}.bots`) });
