import { mount } from "svelte";

import App from "./App.svelte";
import { engine } from "./device/engine.svelte";
import "./theme.css";
import "./base.css";

// public/check-browser.js has shown this notice if the browser cannot run the game.
if (document.getElementById("too-old")?.hidden) {
  engine.start();
  const target = document.body.appendChild(document.createElement("div"));
  mount(App, { target });
  target.id = "app";
}
