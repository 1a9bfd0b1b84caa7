// The files in languages/, read by Fluent's own library, which shares no code with the game's.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { PROJECT } from "./server.ts";

type Places = Record<string, string | number>;

export interface Language {
  code: string;
  /** Where its page is, from the site's root. */
  folder: string;
  source: string;
  say(id: string, places?: Places): string;
  /** What an English label is called in this language. */
  translate(english: string): string;
}

/** The messages that `translate` knows, with the values that their places can have. */
const LABELS: RegExp = /^(?:field|game|mode|level|starter|opening|setting|theme|switch|action)-\S+/gm;
const LABEL_PLACES: Places[] = [3, 5, 7, 15, 30].flatMap((count) =>
  ["X", "O"].map((mark) => ({ count, mark, level: "" })),
);

function read(file: string): Language {
  const code = basename(file, ".ftl");
  const source = readFileSync(join(PROJECT, "languages", file), "utf8");
  // The game writes the digits 0–9 in every language.
  const bundle = new FluentBundle(`${code}-u-nu-latn`, { useIsolating: source.includes("direction = rtl") });
  bundle.addResource(new FluentResource(source));
  const say = (id: string, places: Places = {}): string => {
    const pattern = bundle.getMessage(id)?.value;
    if (pattern === undefined || pattern === null) throw new Error(`${file} has no ${id}`);
    return bundle.formatPattern(pattern, places);
  };
  const translate = (english: string): string => {
    if (code === "en") return english;
    for (const id of source.match(LABELS) ?? []) {
      const places = LABEL_PLACES.find((places) => ENGLISH.say(id, places) === english);
      if (places) return say(id, places);
    }
    return english;
  };
  return { code, folder: code === "en" ? "" : `${code}/`, source, say, translate };
}

export const ENGLISH: Language = read("en.ftl");
export const TRANSLATIONS: Language[] = readdirSync(join(PROJECT, "languages"))
  .filter((file) => file !== "en.ftl")
  .map(read);
export const LANGUAGES: Language[] = [ENGLISH, ...TRANSLATIONS];
