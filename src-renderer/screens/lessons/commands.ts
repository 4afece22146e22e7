import { defineCommands } from '../../input/command'

export const LESSON_COMMANDS = defineCommands('lesson', {
  showMe: { label: 'lessons.showMe', menu: 'Help', group: 0, keys: ['m'], pad: ['R+Up'], featured: true },
  freePlay: { label: 'lessons.freePlay', menu: 'Game', group: 0, keys: ['n'], pad: ['R+Right'], featured: true },
})

/** These outrank a board's own keys. */
export const DEMONSTRATION_COMMANDS = defineCommands(
  'lesson',
  { nextScene: { label: 'lessons.nextScene', keys: ['Space', 'Enter'], pad: ['X'], when: 'watching an example' } },
  3,
)
