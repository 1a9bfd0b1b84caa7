// @ts-check
// Answers the app's `sound` events with synthesised sounds. web/early.js fetches it once the app has started.

/**
 * A mark on the board. It starts `at` seconds, and its pitch passes through the multiples in `bend`.
 * @typedef {{ at: number, seconds: number, bend: number[] }} Stroke
 */
/** @typedef {{ at: number, seconds: number, hertz: number }} Note */
/** @typedef {{ strokes?: Stroke[], notes?: Note[], buzz: number[] }} Sound */

/** An ending is asked for with the last stroke, and waits for it. */
const AFTER_STROKE = 0.3;
/** A sound that would come later than this after its cause is left out. */
const LATE_MILLIS = 400;
/** Longer than any sound, or the wait for the computer's reply. */
const IDLE_MILLIS = 3000;
const NOTE_LEVEL = 0.11;

/** Pencil is a thin, even hiss. Chalk is lower and grainier. */
const PENCIL = { hertz: 3400, grain: 0.25, level: 0.16 };
const CHALK = { hertz: 1300, grain: 0.8, level: 0.34 };

/** The pitches of notes, in hertz. */
const [G3, A3, E4, G4, A4, C5, E5, G5, C6, E6] = [196, 220, 330, 392, 440, 523, 659, 784, 1047, 1319];

/**
 * Notes that come `step` seconds apart. The last rings on.
 * @param {number} step
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const ending = (step, pitches) =>
  pitches.map((hertz, index) => ({
    at: AFTER_STROKE + index * step,
    seconds: index === pitches.length - 1 ? 0.5 : step * 1.8,
    hertz,
  }));

/**
 * `buzz` is milliseconds of vibration and of rest, in turn.
 * @type {Record<string, Sound | undefined>}
 */
const SOUNDS = {
  x: {
    strokes: [
      { at: 0, seconds: 0.09, bend: [0.85, 1.15] },
      { at: 0.13, seconds: 0.1, bend: [1.15, 0.85] },
    ],
    buzz: [8],
  },
  o: { strokes: [{ at: 0, seconds: 0.26, bend: [0.8, 1.2, 0.75, 1] }], buzz: [8] },
  slide: { strokes: [{ at: 0, seconds: 0.18, bend: [0.4, 0.6] }], buzz: [8] },
  refusal: {
    notes: [
      { at: 0, seconds: 0.08, hertz: A3 },
      { at: 0.09, seconds: 0.11, hertz: G3 },
    ],
    buzz: [15, 60, 15],
  },
  win: { notes: ending(0.1, [C5, E5, G5]), buzz: [8, 290, 15, 80, 25] },
  loss: { notes: ending(0.2, [C5, A4, E4]), buzz: [8, 290, 40] },
  draw: { notes: ending(0.2, [G4, G4]), buzz: [8, 290, 15, 180, 15] },
  star: { notes: ending(0.07, [C5, E5, G5, C6, G5, C6, E6]), buzz: [8, 290, 10, 60, 10, 60, 10, 130, 30] },
  match: { notes: ending(0.11, [G4, C5, E5, G5, E5, C6]), buzz: [8, 290, 15, 95, 15, 95, 15, 200, 40] },
};

/**
 * Starts a sound in any context, so that a test can render it without a speaker.
 * @param {BaseAudioContext} context
 * @param {string} name
 * @param {boolean} isChalk
 */
export function synthesise(context, name, isChalk) {
  const now = context.currentTime;
  for (const stroke of SOUNDS[name]?.strokes ?? []) scratch(context, now, stroke, isChalk ? CHALK : PENCIL);
  for (const note of SOUNDS[name]?.notes ?? []) chime(context, now, note);
}

/**
 * Noise, narrowed to a band of pitches that moves with the hand.
 * @param {BaseAudioContext} context
 * @param {number} now
 * @param {Stroke} stroke
 * @param {typeof PENCIL} tool
 */
function scratch(context, now, { at, seconds, bend }, { hertz, grain, level }) {
  const { sampleRate } = context;
  const samples = new Float32Array(Math.ceil(seconds * sampleRate));
  const samplesPerGrain = Math.round(sampleRate / 300);
  let grip = 1;
  for (let index = 0; index < samples.length; index++) {
    if (index % samplesPerGrain === 0) grip = 1 - grain * Math.random();
    // The hand presses quickly and lifts slowly.
    const pressure = Math.sin(Math.PI * Math.sqrt(index / samples.length));
    samples[index] = (Math.random() * 2 - 1) * grip * pressure * level;
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);

  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
  const pitches = bend.map((multiple) => multiple * hertz);
  band.frequency.setValueCurveAtTime(pitches, now + at, seconds);
  noise.connect(band).connect(context.destination);
  noise.start(now + at);
}

/**
 * A soft note that is struck and dies away.
 * @param {BaseAudioContext} context
 * @param {number} now
 * @param {Note} note
 */
function chime(context, now, { at, seconds, hertz }) {
  const start = now + at;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(NOTE_LEVEL, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @type {AudioContext | undefined} */
let speaker;
let idleTimer = 0;

/** @returns {Promise<AudioContext>} */
async function openSpeaker() {
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  // Safari's way to mix with the player's music, and to obey the silent switch.
  if (audioSession) audioSession.type = "ambient";
  // Opening is slow, so the mark is painted first. Safari can't wait: it starts audio only during a gesture.
  else if (!speaker) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  speaker ??= new AudioContext();
  await wake(speaker);
  return speaker;
}

/**
 * Runs the context until nothing has been played for a while, since a running one costs battery.
 * @param {AudioContext} context
 */
async function wake(context) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend().catch(ignore), IDLE_MILLIS);
  await context.resume();
}

/** @returns {boolean} */
function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

/** @param {string} name */
async function play(name) {
  const sound = SOUNDS[name];
  if (!sound || !navigator.userActivation.hasBeenActive) return;
  navigator.vibrate?.(sound.buzz);
  const asked = performance.now();
  const context = await openSpeaker();
  if (performance.now() - asked < LATE_MILLIS) synthesise(context, name, isDark());
}

/** A device without sound plays on in silence. */
const ignore = () => undefined;

addEventListener("sound", (event) => play(/** @type {CustomEvent<string>} */ (event).detail).catch(ignore));

// iOS stops the audio for a call or a locked screen, and the computer's move is no gesture to restart it.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, () => {
    const isMuted = document.querySelector("[data-action=mute][aria-pressed=true]");
    if (speaker && speaker.state !== "running" && !isMuted) wake(speaker).catch(ignore);
  });
}
