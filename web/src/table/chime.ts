/** Two soft notes, made on the spot so that there is no file to load. */

import { sound } from "../app/preferences";

const NOTES_HZ = [659.25, 987.77];
const NOTE_GAP = 0.11;
const RING = 0.5;

let audio: AudioContext | undefined;

// Browsers let sound start only from a tap or a key, and iOS stops it again whenever the phone sleeps.
addEventListener("click", () => {
  if (!sound.value) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

export function chime(): void {
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING);
  }
}
