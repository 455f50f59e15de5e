/** Quiet sounds, made on the spot so that there is nothing to download, and their vibrations. */
import { settings } from "../storage/settings.svelte";

export type Sound = keyof typeof SOUNDS;

const VIBRATIONS: Partial<Record<Sound, number[]>> = {
  turn: [18],
  won: [10, 60, 10],
  barred: [45],
  cut: [25],
  victory: [30, 70, 30, 70, 90],
};

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers allow neither before the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Someone who has turned to another tab still wants to hear that the table is waiting.
  if (document.hidden && sound !== "turn") return;
  if (settings.haptics && VIBRATIONS[sound]) navigator.vibrate?.(VIBRATIONS[sound]);
  if (!settings.sound) return;
  const play = () => {
    context ??= new AudioContext();
    void context.resume();
    SOUNDS[sound](context);
  };
  // Opening the audio device is slow, and must not hold up the card's first frame.
  if (document.hidden) play();
  else requestAnimationFrame(() => setTimeout(play));
}

const SOUNDS = {
  deal: (audio) => [0, 1, 2, 3, 4, 5, 6].forEach((n) => rustle(audio, n * 0.07, 0.04, 3000)),
  card: (audio) => rustle(audio, 0.05, 0.07, 1800),
  gather: (audio) => rustle(audio, 0, 0.2, 900),
  bid: (audio) => tone(audio, 0, 0.1, 392),
  won: (audio) => [523, 784].forEach((pitch, n) => tone(audio, n * 0.08, 0.25, pitch)),
  turn: (audio) => tone(audio, 0.2, 0.14, 660),
  barred: (audio) => tone(audio, 0, 0.12, 165),
  cut: (audio) => [1568, 1047].forEach((pitch, n) => tone(audio, 0.15 + n * 0.05, 0.12, pitch)),
  made: (audio) => [659, 784, 1047].forEach((pitch, n) => tone(audio, n * 0.07, 0.3, pitch)),
  set: (audio) => [311, 262, 196].forEach((pitch, n) => tone(audio, n * 0.11, 0.3, pitch)),
  // Up the five notes of raga Bhupali.
  victory: (audio) =>
    [523, 587, 659, 784, 880, 1047].forEach((pitch, n) => tone(audio, n * 0.1, 0.5, pitch)),
} satisfies Record<string, (audio: AudioContext) => void>;

function tone(audio: AudioContext, delay: number, length: number, frequency: number): void {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  fade(audio, source, source, delay, length, 0.05);
}

function rustle(audio: AudioContext, delay: number, length: number, frequency: number): void {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filtered = source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }));
  fade(audio, source, filtered, delay, length, 0.2);
}

function fade(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  length: number,
  volume: number,
): void {
  const start = audio.currentTime + delay;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}
