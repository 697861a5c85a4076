import { DockError } from '../../protocol/errors.ts';

/** The bytes are not those of a whole, unchanged bundle for this machine. */
export class BadBundle extends DockError {
  constructor(problem: string) {
    super('invalid_input', `The bundle is refused. ${problem}`);
  }
}

export function badFile(path: string, fault: string): BadBundle {
  return new BadBundle(`${JSON.stringify(path.slice(0, 300))} ${fault}.`);
}
