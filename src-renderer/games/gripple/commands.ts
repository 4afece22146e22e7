import { defineCommands, type CommandSpec } from '../../input/command'
import { GENERATED_COMMANDS } from '../../input/shell-commands'
import { REGIONS } from '@shared/games/gripple/board'

export const SELECT_COMMANDS = defineCommands(
  'gripple',
  Object.fromEntries<CommandSpec>(
    REGIONS.map(({ name }, region) => [
      `select${region + 1}`,
      { label: `Select the ${name}`, keys: [`Digit${region + 1}`] },
    ]),
  ),
)

export const GRIPPLE_COMMANDS = defineCommands('gripple', {
  anticlockwise: { label: 'Turn anticlockwise', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], when: 'playing' },
  clockwise: { label: 'Turn clockwise', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], when: 'playing' },
  previousRegion: {
    label: 'Select the previous region',
    keys: ['ArrowUp', 'KeyW'],
    pad: ['Up'],
    repeats: true,
    when: 'playing',
  },
  nextRegion: {
    label: 'Select the next region',
    keys: ['ArrowDown', 'KeyS'],
    pad: ['Down', 'B'],
    repeats: true,
    when: 'playing',
  },
  newGame: { ...GENERATED_COMMANDS.newGame, label: 'Reshuffle', keys: ['Mod+r', 'n', 'Mod+n'] },
})
