import { REGIONS } from '@shared/games/gripple/board'
import { msg } from '@shared/messages'
import { defineCommands, type CommandSpec } from '../../input/command'
import { GENERATED_COMMANDS } from '../../input/shell-commands'

export const SELECT_COMMANDS = defineCommands(
  'gripple',
  Object.fromEntries<CommandSpec>(
    REGIONS.map(({ name }, region) => [
      `select${region + 1}`,
      { label: msg('gripple.select', { region: name }), keys: [`Digit${region + 1}`] },
    ]),
  ),
)

export const GRIPPLE_COMMANDS = defineCommands('gripple', {
  anticlockwise: { label: 'gripple.turnAnticlockwise', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], when: 'playing' },
  clockwise: { label: 'gripple.turnClockwise', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], when: 'playing' },
  previousRegion: {
    label: 'gripple.selectPrevious',
    keys: ['ArrowUp', 'KeyW'],
    pad: ['Up'],
    repeats: true,
    when: 'playing',
  },
  nextRegion: {
    label: 'gripple.selectNext',
    keys: ['ArrowDown', 'KeyS'],
    pad: ['Down', 'B'],
    repeats: true,
    when: 'playing',
  },
  newGame: { ...GENERATED_COMMANDS.newGame, label: 'gripple.reshuffle', keys: ['Mod+r', 'n', 'Mod+n'] },
})
