import { preferences } from "./preferences.svelte";

/** Semitones above middle C, all from one pentatonic scale, so that sounds never clash. */
const TUNES = {
  tap: [16],
  deal: [7, 9, 12, 14],
  lay: [7, 12],
  turn: [12, 19],
  refused: [2, -3],
  tick: [21],
  win: [12, 16, 19, 24, 28],
};
const MIDDLE_C_HZ = 261.63;
const NOTE_GAP_S = 0.09;
const NOTE_LENGTH_S = 0.4;

let audio: AudioContext | undefined;

export function chime(tune: keyof typeof TUNES): void {
  // Before the first tap, a browser would hold the notes back and play them all at once later.
  if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, semitones] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { frequency: MIDDLE_C_HZ * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.07, start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH_S);
  }
}
