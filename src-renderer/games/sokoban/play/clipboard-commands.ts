import { counted } from '@shared/count'
import { describeCounts } from '@shared/games/sokoban/metric'
import type { CopySubject, Pasted } from '@shared/games/sokoban/play'
import { api } from '../../../bridge'
import { useCommands } from '../../../input/live-commands.svelte'
import { copy } from '../../../state/clipboard'
import { notify } from '../../../state/notices.svelte'
import { CLIPBOARD_COMMANDS } from '../commands'
import { openLooseLevel, watchSolution } from '../open'
import { copyRunLength } from '../preferences'
import { toggle } from './board-commands'
import type { Play } from './play.svelte'

export function useClipboardCommands(play: Play): void {
  const { session, level } = play
  const copying = (subject: CopySubject, what: string) => (): Promise<void> =>
    session.act(async (at) => copy(await api.levelPlay.text({ ...at, subject, runLength: copyRunLength.value }), what))

  function show(pasted: Pasted): void {
    if (pasted.kind === 'level') {
      if (pasted.others > 0) notify('This is the first of several levels. Paste them in the Library to keep them all.')
      openLooseLevel(pasted.drawing)
    } else if (pasted.kind === 'solution') {
      const { solution, added } = pasted.outcome
      notify(`${added ? 'Kept' : 'You already have'} this solution: ${describeCounts(solution)}.`, 'good')
      watchSolution(solution.id, level.place ?? level)
    } else notify(`Played ${counted(pasted.count, 'move')}${pasted.fromStart ? ' from the start' : ''}.`)
  }

  useCommands(CLIPBOARD_COMMANDS, {
    copyPosition: copying('position', 'Position'),
    copyLevel: copying('level', 'Level'),
    copySolution: {
      run: copying('solution', 'Solution'),
      enabled: () => Boolean(play.bests.mine) || session.header.watching || play.isWon,
    },
    copyMoves: { run: copying('moves', 'Moves'), enabled: () => session.state.ply > 0 },
    copyRest: { run: copying('rest', 'Moves'), enabled: () => session.state.canRedo },
    copyRunLength: toggle(copyRunLength, 'Copies are now run-length encoded.', 'Copies are now plain.'),
    paste: () =>
      session.act(async (at) => show(await api.levelPlay.paste({ ...at, text: await api.app.readClipboard() }))),
  })
}
