import { expect, test } from 'vitest'
import { t } from '@shared/messages'
import { storedProblem } from './problems'

// The English is what the first release stored, so it must be recognised even if the catalogue is reworded.
test.each([
  ['The level has no player.', '#####|# $.#|#####', 'formats.noPlayer'],
  ['The level has 2 players.', '######|#@$.@#|######', 'formats.manyPlayers'],
  ['The outer wall has a gap.', '## ##|#@$.#|#####', 'formats.wallGap'],
  ['The room has 1 box but 0 goals.', '#####|#@$ #|#####', 'formats.boxesAndGoals'],
  ['The room has no box.', '###|#@#|###', 'formats.noBox'],
  ['The level is larger than the limit of 255x255 squares.', '', 'formats.levelTooLarge'],
  ['Row 2 holds "x", which is not a square.', '######|#@$ .#|######', 'formats.notASquare'],
  ['Row 12 holds """, which is not a square.', '######|#@$ .#|######', 'formats.notASquare'],
  ['The run-length rows are malformed. A count starts with 0.', '', 'formats.malformedRows'],
  ['The run-length rows are malformed. The last count has nothing to repeat.', '', 'formats.malformedRows'],
  ['The run-length rows are malformed. Brackets are nested deeper than the limit of 100.', '', 'formats.malformedRows'],
  ['The run-length rows are malformed. A closing bracket is out of place.', '', 'formats.malformedRows'],
  ['The run-length rows are malformed. A bracket is never closed.', '', 'formats.malformedRows'],
  ['This is a hexagonal (Hexoban) level, and Quadrille plays only square ones.', '# #', 'formats.hexagonal'],
  ['Something that a later release found.', '###', 'common.verbatim'],
])('the stored problem %j is read back as a message', (english, id, code) => {
  const problem = storedProblem(english, id.replaceAll('|', '\n'))
  expect([problem.code, t(problem)]).toEqual([code, english])
})
