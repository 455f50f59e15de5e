/** What the bots remark on. It is worked out from highlights alone, so it gives nothing away. */
import type { Highlight, TableView } from "../../generated/protocol";
import { BOT_NAMES } from "../../generated/rules";

export type Occasion = "cut" | "beaten" | "made" | "set" | "praise";

export interface Remark {
  seat: number;
  /** The bot's name, under which the catalogue has its lines. */
  name: string;
  occasion: Occasion;
  /** How many tricks the match had had. */
  trick: number;
}

type Scene = Pick<TableView, "id" | "deal"> & {
  seats: Pick<TableView["seats"][number], "name" | "bot" | "partner" | "won">[];
};

/** After a remark the table is quiet for this many tricks, and then one chance in two is taken. */
const QUIET_TRICKS = 5;

function speakers(view: Scene, { kind, seats, beaten }: Highlight): [number, Occasion][] {
  const own = (occasion: Occasion) => seats.map((seat): [number, Occasion] => [seat, occasion]);
  if (kind === "set" || kind === "nil-broken") return own("set");
  if (beaten !== undefined) {
    const isPartner = seats.some((seat) => view.seats[seat]?.partner === beaten);
    return isPartner ? [] : [...own("cut"), [beaten, "beaten"]];
  }
  if (seats.some((seat) => view.seats[seat]?.bot)) return own("made");
  return view.seats.map((_, seat) => [seat, "praise"]);
}

/** The same for everyone at a table, and the same again after an undo. */
export function remarkOn(view: Scene, highlight: Highlight, last?: Remark): Remark | undefined {
  const trick = view.seats.reduce((sum, { won }) => sum + won, 13 * (view.deal - 1));
  if (last && Math.abs(trick - last.trick) < QUIET_TRICKS) return undefined;
  const able = speakers(view, highlight).flatMap(([seat, occasion]) => {
    const { name = "", bot } = view.seats[seat] ?? {};
    return bot && BOT_NAMES.includes(name) ? [{ seat, name, occasion, trick }] : [];
  });
  const whim = [...`${trick} ${view.id}`].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 997, 0);
  return able[whim % (2 * able.length)];
}
