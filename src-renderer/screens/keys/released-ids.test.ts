import { expect, test } from 'vitest'
import releasedIds from '../../../test/fixtures/command-ids.json'
import { KEY_SCOPES } from './scopes'

test('a key that was rebound in a release still has its command', () => {
  const ids = KEY_SCOPES.flatMap(({ tables }) => tables.flatMap(Object.values)).map(({ id }) => id)
  expect(releasedIds.filter((id) => !ids.includes(id))).toEqual([])
})
