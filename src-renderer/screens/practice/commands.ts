import { defineCommands } from '../../input/command'

/** They outrank a board's own, so that Enter goes on to the next position once this one is answered. */
export const PRACTICE_COMMANDS = defineCommands(
  'practice',
  {
    nextExercise: { label: 'practice.next', menu: 'Coach', group: 0, keys: ['Enter'], pad: ['X'], when: 'over' },
    retryExercise: { label: 'practice.tryAgain', menu: 'Coach', group: 0, keys: ['r'], pad: ['L+R'] },
    revealAnswer: { label: 'practice.showMe', menu: 'Coach', group: 0, keys: ['h'], pad: ['Y'] },
    skipExercise: { label: 'practice.skip', menu: 'Coach', group: 1, keys: ['n'], pad: ['R+Right'] },
    removeExercise: { label: 'practice.removeCommand', menu: 'Coach', group: 1, keys: ['Mod+Backspace'] },
  },
  2,
)
