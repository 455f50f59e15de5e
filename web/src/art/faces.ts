/** The pictures of those who play: an animal of the Himalaya for a bot, a chosen face for a person. */
import { getContext, setContext } from "svelte";

import elephant from "./elephant.svg";
import panda from "./red-panda.svg";
import tiger from "./tiger.svg";
import yak from "./yak.svg";

const ANIMALS = [yak, tiger, elephant, panda];
const PEOPLE = import.meta.glob<string>("./faces/*.svg", { import: "default", eager: true });

/** The address of a player's picture. A person with no face that this version knows has none. */
export const pictureOf = (seat: number, isBot: boolean, face: string | undefined) =>
  isBot ? ANIMALS[seat] : PEOPLE[`./faces/${face}.svg`];

export type FaceAt = (seat: number) => string | undefined;

export const shownFaces = (): FaceAt => getContext<FaceAt>(shownFaces) ?? (() => undefined);

/**
 * Says which face the person in each seat has chosen, to all that the calling component draws.
 * Where it gives none, the answer of a component further out stands.
 */
export function showFaces(faceAt: FaceAt): void {
  const outer = shownFaces();
  setContext<FaceAt>(shownFaces, (seat) => faceAt(seat) ?? outer(seat));
}
