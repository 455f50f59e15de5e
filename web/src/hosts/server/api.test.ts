import { expect, test, vi } from "vitest";

import { readCode } from "./api";

vi.mock("../../ui/addresses", () => ({}));

test.each([
  "12345670",
  " 1234 5670 ",
  "1234-5670",
  "१२३४ ५६७०",
  "১২৩৪৫৬৭০",
  "http://a/t/12345670#x",
])("%s is the code 12345670", (typed) => expect(readCode(typed)).toBe("12345670"));

test.each(["", "1234567", "123456789", "1234567a"])("'%s' is not a code", (typed) =>
  expect(readCode(typed)).toBeUndefined(),
);
