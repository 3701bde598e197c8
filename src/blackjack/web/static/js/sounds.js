/** Quiet sounds for cards, chips and wins, made in code, and the switch for them. */

import { button } from "./dom.js";

const SETTING = "sound";
const VOLUME = 0.12;
const LEAST_GAP = 0.08; // in seconds: skipped steps come all at once, and would add up to a bang

/** @type {AudioContext | undefined} Made at the first sound, as it needs a key or a tap first. */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** @typedef {(audio: AudioContext) => void} Sound */

/**
 * Play `source`, dying away. Times are in seconds.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output the end of its chain
 * @param {number} delay @param {number} length
 */
function strike(source, output, delay, length) {
  const { context } = source;
  const [fade, start] = [context.createGain(), context.currentTime + delay];
  fade.gain.setValueAtTime(VOLUME, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** Bursts of noise. @param {number} frequency @param {number} length @param {number} times @returns {Sound} */
const rustle = (frequency, length, times) => (audio) => {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  for (let i = 0; i < times; i++) {
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
    strike(noise, noise.connect(filter), i * length * 0.6, length);
  }
};

/** @param {number[]} pitches in hertz @param {number} gap @param {number} length @returns {Sound} */
const notes = (pitches, gap, length) => (audio) => {
  pitches.forEach((frequency, place) => {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    strike(tone, tone, place * gap, length);
  });
};

const SOUNDS = {
  card: rustle(2400, 0.11, 1),
  shuffle: rustle(1800, 0.08, 9),
  chips: notes([2900, 3400], 0.05, 0.04),
  win: notes([659, 880], 0.09, 0.35),
  turn: notes([880, 659, 880], 0.14, 0.4),
  fanfare: notes([523, 659, 784, 1047], 0.11, 0.6),
};

const isOn = () => localStorage.getItem(SETTING) !== "off";

/** After a phone call iOS leaves it "interrupted", and may resume it only at a tap. */
function wake() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake, { capture: true });

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  wake();
  if (audio.currentTime - (lastPlayed.get(name) ?? -Infinity) < LEAST_GAP) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name](audio);
}

export function soundSwitch() {
  const label = () => `Sound: ${isOn() ? "on" : "off"}`;
  const flip = () => {
    localStorage.setItem(SETTING, isOn() ? "off" : "on");
    element.textContent = label();
    sound("chips");
  };
  const element = button(label(), flip, { className: "quiet" });
  return element;
}
