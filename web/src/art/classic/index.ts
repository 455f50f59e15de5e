/** Loading the deck puts its court figures in the page, once, for every card to use. */
import { mount } from "svelte";

import Courts from "./Courts.svelte";

export { default as Face } from "./Face.svelte";

mount(Courts, { target: document.body });
