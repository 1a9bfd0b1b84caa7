import type { Page } from "@playwright/test";
import { ENGLISH, LANGUAGES, type Language } from "../support/languages.ts";
import { expect, test } from "../support/test.ts";

/** The messages that English lists between two of its headings. */
const between = (first: string, last: string) =>
  ENGLISH.source
    .slice(ENGLISH.source.indexOf(`## ${first}`), ENGLISH.source.indexOf(`## ${last}`))
    .match(/^[a-z]\S*/gm);
const named = (pattern: RegExp) => ENGLISH.source.match(/^[a-z]\S*/gm).filter((id) => pattern.test(id));

const NOTICES = between("Notices", "Above the board");
const ENDINGS =
  /^end-(line|row|losing-line|two-lines|boards|resigned|timed-out|full|boards-full|repetition|move-limit|agreed)$/;
const SLIPS = [
  [/^slip-/, /^(better-(proved|sure-win|guess)|retry)$/],
  [/^slip-left-line$/, /^(better-but-lost|retry-to-last)$/],
];
/** Notices of several messages: any of the first, then any of the next. */
const JOINED = [
  [/^(rule-|own-new-round)/, /^way-back/],
  [/^(link-opened|puzzle-set)$/, /^rule-/],
  [/^link-bad-move$/, /^refused-(?!computer|friends|looking|stuck|reviewing)/],
  [/^hint-(wins|draws|lost|guess)$/, /^hint-(takes|saves|gives-board$|forces|threatens|sends)/],
  [/^hint-(wins-in|lost|only-guess)$/, /^hint-(stops|makes|builds|hinders)/],
  [/^hint-guess$/, /^hint-gives-board-guess$/],
  [/^new-pair$/, /^new-pair-kept$/],
  [/^restored$/, /^restored-(added|nothing)$/, /^restored-(own-game|unfinished)$/],
  [/^puzzle-again$/, /^puzzle-set$/],
  [ENDINGS, /^end-unsent$/],
  [/^live-(beaten|displaced|claim-declined|claim-lapsed)$/, /^live-watching$/],
  [/^live-watching$/, /^live-watching-claim$/],
  [/^live-claim(-named)?$/, /^live-claim-check$/],
  [/^live-awaiting$/, /^link-(not-)?copied$/],
  [ENDINGS, /^live-(unreachable|lapsed-|(next|accepted|declined)-game)/],
  ...SLIPS,
  [ENDINGS, /^end-(counted|flawless)$/],
];
/** Only the player and the computer take part in these. */
const AGAINST_COMPUTER = [
  [ENDINGS, /^end-flawless$/, /^end-star$/],
  [ENDINGS, /^end-(easier|no-star)$/],
];

/** Every way that a message can come out. */
function readings(language: Language, id: string, players: string[], name: string): string[] {
  const whose = (who: string) => language.say("whose-move", { who, name, move: "c2-c3" });
  const words = (pattern: RegExp) => named(pattern).map((id) => language.say(id));
  const values = {
    who: players,
    name: [name],
    mark: ["X", "O"],
    other: [id === "live-watching" ? name : "O"],
    move: /^(slip-|review-lost)/.test(id) ? [whose("name")] : ["c2-c3"],
    better: ["b2-a1"],
    reply: ["a3-b3"],
    square: ["o15"],
    number: [/^(end-row|lesson-rows|hint-|slip-)/.test(id) ? 5 : 100],
    whole: [5],
    count: [1, 2, 3, 11],
    percent: [100],
    step: [5],
    steps: [5],
    date: ["2027-01-31"],
    parts: [
      named(id === "restored-added" ? /^restored-(rounds|puzzles|live|settings)$/ : /^lost-(?!nothing)/)
        .map((part) => language.say(part, { count: 25 }))
        .join(language.say("between-items")),
    ],
    board: words(/^board-/),
    line: words(/^line-(?!vanished)/),
    game: words(/^game-/),
    level: words(/^level-/),
  };
  const source = ENGLISH.source.match(new RegExp(`^${id} =.*(\\n .*)*`, "m"))[0];
  const places = [...new Set(source.match(/(?<=\$)\w+/g))];
  const fillings = places.reduce(
    (all, place) => all.flatMap((filled) => values[place].map((value) => ({ ...filled, [place]: value }))),
    [{}],
  );
  return [...new Set(fillings.map((filling) => language.say(id, filling)))];
}

const EVERYONE = ["you", "computer", "friend", "name"];
const alone = (language: Language, ids: string[], name = "O") =>
  ids.flatMap((id) => readings(language, id, EVERYONE, name));

const LONG_NAME = "Maximiliana Fernanda";

const joined = (language: Language, kinds: RegExp[][], players = EVERYONE) =>
  kinds.flatMap((patterns) =>
    patterns
      .map((pattern) => named(pattern).flatMap((id) => readings(language, id, players, LONG_NAME)))
      .reduce((all, next) =>
        all.flatMap((first) => next.map((then) => first + language.say("between-sentences") + then)),
      ),
  );

const notices = (language: Language) => [
  ...alone(language, NOTICES, LONG_NAME),
  ...joined(language, JOINED),
  ...joined(language, AGAINST_COMPUTER, ["you", "computer"]),
];

/** Puts each text in an element, and returns those that spill out of what holds it or that move the board. */
const misfits = (page: Page, selector: string, holder: string, texts: string[]) =>
  page
    .locator(selector)
    .first()
    .evaluate(
      (element, { holder, texts }) => {
        const room = element.closest(holder);
        const place = () => JSON.stringify(document.querySelector(".board").getBoundingClientRect());
        const [start, original] = [place(), element.textContent];
        const found = texts.filter((text) => {
          element.textContent = text;
          // As components/status.rs and notice_line.rs do.
          if (element.matches(".reminder")) element.classList.toggle("notice--long", [...text].length > 110);
          if (element.matches(".status")) element.classList.toggle("status--long", text.length > 21);
          const isTall =
            (room.matches(".notices") && element.offsetHeight > room.clientHeight + 1) ||
            (room.matches(".review") && room.scrollHeight > room.clientHeight + 1);
          const isWide = [room, document.documentElement].some((one) => one.scrollWidth > one.clientWidth + 1);
          return isTall || isWide || place() !== start;
        });
        element.textContent = original;
        return found;
      },
      { holder, texts },
    );

for (const language of LANGUAGES) {
  test.describe(language.code, () => {
    test.use({ language, viewport: { width: 320, height: 568 } });

    test("every message fits its place at 320 px, and leaves the board still", async ({ game, page }) => {
      await page.locator("html[data-fonts]").waitFor({ state: "attached" });
      const check = async (selector: string, holder: string, texts: string[]) => {
        expect(texts.length).toBeGreaterThan(0);
        expect.soft(await misfits(page, selector, holder, texts), selector).toEqual([]);
      };
      const row = alone(language, between("Buttons", "Other buttons"));
      await check(".status", ".status", alone(language, named(/^status-/)));
      await check(".app__title", ".app__title", [language.say("title")]);
      await check(".btn--menu span", ".bar", alone(language, named(/^game-(?!(morris|four|five)$)/)));
      await check(".actions .btn span", ".actions", row);
      const seats = alone(language, named(/^(character-|seat-(you|friend))/));
      await check(".player--o .score__label > :nth-child(2)", ".score__label > *", seats);
      await check(".reminder", ".notices", notices(language));
      await page.locator(".reminder").evaluate((line) => line.classList.add("notice--warning"));
      await check(".reminder", ".notices", alone(language, [...between("Warnings", "Live games"), ...named(/^live-/)]));

      await game.open("#moves=a1,b2,c3,c1,a3,a2,b3");
      await game.press("review");
      await check(".review h2", ".review", alone(language, named(/^review-(key|mistake|move|lost|clean)$/)));
      await check(".review p", ".review", [...joined(language, SLIPS), ...alone(language, named(/^review-/))]);

      await game.press("games", "lesson");
      await check(
        ".study h2",
        ".study",
        alone(
          language,
          named(/^(lesson-title|puzzle-(daily|challenge|practice)|action-(puzzle|challenge)|past-title)$/),
        ),
      );
      const streak = language.say("puzzle-streak", { count: 100 });
      const goals = alone(language, named(/^game-/)).map((first) => language.say("dotted", { first, second: streak }));
      await check(".study p", ".study", goals);
      await check(".actions .btn span", ".actions", row);
    });
  });
}
