import { mount } from "svelte";

import App from "./App.svelte";
import { catalogue } from "../text/catalogue.svelte";
import { settings } from "../storage/settings.svelte";
import { guardPresses } from "../ui/presses";
import "../ui/theme.css";
import "../ui/base.css";

// public/check-browser.js has shown this notice if the browser cannot run the game.
if (document.getElementById("too-old")?.hidden) {
  guardPresses();
  const target = document.body.appendChild(document.createElement("div"));
  target.id = "app";
  catalogue.follow(settings);
  void catalogue.settled().then(() => mount(App, { target }));
}
