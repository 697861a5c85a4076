export const settingsVariable = 'SCRIPTED_AGENT';

/** Ways in which a scenario can have the scripted agent differ from a well-behaved one, for its whole life. */
export const quirks = {
  plain: 'It speaks plain ACP, without the extension',
  noisy: 'It prints banners, colour codes and stray JSON, and splits its frames at every byte',
  'only-resume': 'It has session/resume and no session/load',
  'only-load': 'It has session/load, which replays the history, and no session/resume',
  'no-resume': 'It has neither',
  'resume-fails': 'Both fail',
  'refuses-mode-on-resume': 'After a resume it refuses to set a mode',
  'ignores-cancel': 'It carries on after a cancel',
  'ends-turn-on-cancel': 'It answers a cancel with end_turn',
  'outlives-parent': 'It ignores SIGTERM and the end of its input',
  'fails-to-start': 'It prints its environment to stderr and exits',
  'always-first': 'It offers its permanent "allow" first, under the same kind as the other',
} as const;

export type Quirk = keyof typeof quirks;

export interface Settings {
  home: string;
  modelUrl: string;
  quirks: Quirk[];
}

export function readSettings(): Settings {
  return JSON.parse(process.env[settingsVariable] ?? '');
}
