import { render } from "preact";
import { expect, test } from "vitest";
import { Phrase, phraseText } from "./Phrase";

const phrase: Phrase = { text: "table.notice.took-seat", names: { name: "<b>{other}" }, colors: { other: "pink" } };

test("plain text names the colors and leaves a person's name as it is", () => {
  expect(phraseText(phrase)).toBe("<b>{other} took over Pink’s seat.");
});

test("a drawn phrase has the same words, with each name and color in its own element", () => {
  const parent = document.createElement("div");
  render(<Phrase {...phrase} />, parent);
  expect(parent.textContent).toBe(phraseText(phrase));
  expect(parent.querySelector("bdi")?.textContent).toBe("<b>{other}");
  expect(parent.querySelector(".chip")?.textContent).toBe("Pink");
});

test("punctuation stays on the line of the name or color that it touches", () => {
  const parent = document.createElement("div");
  render(<Phrase text="table.take-back.asks" names={{ name: "Ann" }} colors={{ move: "red" }} />, parent);
  expect(Array.from(parent.querySelectorAll(".unbroken"), (each) => each.textContent)).toEqual(["Ann", "“Red”."]);
});
