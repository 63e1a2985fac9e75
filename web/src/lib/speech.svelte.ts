const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

let voices = $state.raw(synthesis?.getVoices() ?? []);
synthesis?.addEventListener?.("voiceschanged", () => (voices = synthesis.getVoices()));

/** Only a voice on the device will do: any other would send a child's sentence to its maker. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return local.find((voice) => voice.default) ?? local[0];
}

export function canReadAloud(language: string): boolean {
  return voiceFor(language) !== undefined;
}

export function readAloud(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis?.cancel();
  synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
