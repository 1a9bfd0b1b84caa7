import type { Page } from "@playwright/test";
import { ENGLISH, LANGUAGES, type Language } from "../support/languages.ts";
import { expect, FORKED, test } from "../support/test.ts";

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
  [/^slip-(left|allowed)-/, /^(better-but-lost|retry-to-last)$/],
  [/^slip-made-line$/, /^better-safe$/],
];
/** Notices of several messages: any of the first, then any of the next. */
const JOINED = [
  [/^(rule-|own-new-round)/, /^way-back/],
  [/^(link-opened|puzzle-set)$/, /^rule-/],
  [/^link-bad-move$/, /^refused-(?!computer|friend|looking|stuck|reviewing|too-many)/],
  [/^hint-(wins|draws|lost|guess)$/, /^hint-(takes|saves|gives-board$|forces|threatens|sends)/],
  [/^hint-(wins-in|lost|only-guess)$/, /^hint-(stops|makes|builds|hinders)/],
  [/^hint-guess$/, /^hint-gives-board-guess$/],
  [/^tried-(only-draws|loses|no-better)$/, /^tried-again$/],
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
  [ENDINGS, /^end-(easier|no-star|fair)$/],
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
    game: words(/^game-(?!fair)/),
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
          // As components/status.rs does.
          const { length } = [...text];
          if (element.matches(".status")) element.dataset.length = length > 27 ? "longest" : length > 21 ? "long" : "";
          const isTall =
            room.matches(".sentence, .places, .answers") && room.firstElementChild.offsetHeight > room.clientHeight + 1;
          const wide = [room, element.closest(".btn") ?? room, document.documentElement];
          return isTall || wide.some((one) => one.scrollWidth > one.clientWidth + 1) || place() !== start;
        });
        element.textContent = original;
        return found;
      },
      { holder, texts },
    );

const HEADLINES =
  /^(status-|live-question|live-gone|live-open$|ask-draw$|lesson-(place|slide)|puzzle-(set|fetching|first-try|solved)$|result-copied|review-(by|allows|misses)|analysis-(thinking|wins-in|draw$|even|ahead)|entry-(line|looks|slight|lost|made|allowed))/;
const PLACES =
  /^action-(.*-short|new-game|undo|redo|hint|review|end-review|resign|solution|restart|home|back|forward|play-on)$/;
const ANSWERS =
  /^action-(resume|retry|try-again|rematch|other-game|lesson|back-to-puzzle|by-message|join|claim|play-(?!on)|install|past|share|follow-line|fair-start)/;

for (const language of LANGUAGES) {
  test.describe(language.code, () => {
    test.use({ language, viewport: { width: 320, height: 568 } });

    test("every label and headline fits its place at 320 px, and nearly every sentence", async ({ game, page }) => {
      await page.locator("html[data-fonts]").waitFor({ state: "attached" });
      const check = async (selector: string, holder: string, pattern: RegExp) => {
        const texts = alone(language, named(pattern));
        expect(texts.length).toBeGreaterThan(0);
        expect.soft(await misfits(page, selector, holder, texts), selector).toEqual([]);
      };
      await check(".status", ".status", HEADLINES);
      await check(".app__title", ".app__title", /^title$/);
      await check(".btn--menu span", ".bar", /^game-(?!(morris|four|five|fair)$)/);
      await check(".places .btn span", ".places", PLACES);
      await check(".player--o .score__label > :nth-child(2)", ".score__label > *", /^(character-|seat-(you|friend))/);
      // The rest open on request.
      expect.soft(await misfits(page, ".reminder", ".sentence", alone(language, NOTICES))).toEqual([]);
      const all = notices(language);
      expect.soft((await misfits(page, ".reminder", ".sentence", all)).length / all.length).toBeLessThan(0.05);

      await game.open("#moves=a1,b2,c3,c1,a3,a2,b3");
      await check(".answers .btn span", ".answers", ANSWERS);
      await game.press("review");
      await check(
        ".study h2",
        ".study",
        /^(lesson-title|puzzle-(daily|challenge|practice)|action-(puzzle|challenge)|(past|analysis)-title|review-(key|mistake|move|lost|clean|given))$/,
      );
    });
  });
}

test("a sentence that is too long for the card stays at 16 px, and opens whole on request", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.set({ "Name for O": "W".repeat(20), "Name for X": "M".repeat(20), Mode: "Two players" });
  await expect(game.button("read-more")).toHaveCount(0);
  await game.play(...FORKED);
  await game.press("review");
  await expect(page.locator(".reminder")).toHaveCSS("font-size", "16px");
  await game.press("read-more");
  await expect(game.dialog).toContainText("two lines at once. b1 was better.");
});
