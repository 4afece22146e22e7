import { defineCommands } from '../../../input/command'

/** While Review lists challenges. */
export const RACE_COMMANDS = defineCommands('race', {
  race: { label: 'race.command.race', menu: 'Coach', group: 5, keys: ['Digit4'] },
})

export const CHALLENGE_COMMANDS = defineCommands('race', {
  showMe: { label: 'race.command.showMe', menu: 'Coach', group: 5, keys: ['h'], pad: ['Y'], when: 'trying' },
  tryIt: { label: 'race.command.tryIt', menu: 'Coach', group: 5, keys: ['h'], pad: ['Y'], when: 'watching' },
  back: { label: 'race.command.leave', menu: 'Go', group: 0, keys: ['Escape'], featured: true },
})
