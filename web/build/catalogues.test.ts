import { expect, test } from "vitest";

import { cataloguesOf } from "./catalogues.ts";

const HOMES = new Map([
  ["luck", "history"],
  ["rule-bags", "rules"],
  ["end-match", "app"],
]);

test.each([
  ['t("luck")', ["history"]],
  ['t(isOver ? "luck.good" : "end-match", { count })', ["history", "app"]],
  ["t(`luck.${kind}`)", ["history"]],
  ["t(`rule-${key}`)", ["rules"]],
  ['<SureButton code="end-match" />', ["app"]],
  ['route.screen === "luck" && split("luck")', []],
])("%s needs %j", (script, names) => {
  expect([...cataloguesOf(script, HOMES)]).toEqual(names);
});

test("a script that words a host's text gets the hints", () => {
  expect(cataloguesOf('import { say, t } from "../text";', HOMES)).toContain("hints");
  expect(cataloguesOf("visit.say(saying)", HOMES)).not.toContain("hints");
});
