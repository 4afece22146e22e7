import { defineCommands } from '../../../input/command'

export const FREE_BOXES_COMMANDS = defineCommands('sokoban', {
  freeBoxes: { label: 'sokoban.free.command', menu: 'Coach', group: 1, keys: ['Shift+x'], pad: ['L+Start'] },
})
