import { Help, type HelpConfiguration } from 'commander';

/** Commander's own help does not say which flags must be given. */
export const help: HelpConfiguration = {
  optionDescription(option) {
    return `${Help.prototype.optionDescription.call(this, option)}${option.mandatory ? ' (required)' : ''}`;
  },
};
