import { describeCounts } from '@shared/games/sokoban/metric'
import type { CopySubject, Pasted } from '@shared/games/sokoban/play'
import { msg, t, type Label } from '@shared/messages'
import { api } from '../../../bridge'
import { useCommands } from '../../../input/live-commands.svelte'
import type { MarkedRange } from '../../../play/marked-range.svelte'
import { copy } from '../../../state/clipboard'
import { notify } from '../../../state/notices.svelte'
import { CLIPBOARD_COMMANDS } from '../commands'
import { openLooseLevel, watchSolution } from '../open'
import { copyRunLength } from '../preferences'
import { toggle } from './board-commands'
import type { LevelView } from './level-view.svelte'

export function useClipboardCommands(play: LevelView, range: MarkedRange): void {
  const { session, level } = play
  const copying = (subject: CopySubject, confirmation: Label) => (): Promise<void> =>
    session.act(async (at) =>
      copy(await api.levelPlay.text({ ...at, subject, runLength: copyRunLength.value }), msg(confirmation)),
    )

  function show(pasted: Pasted): void {
    if (pasted.kind === 'level') {
      if (pasted.others > 0) notify(t('sokoban.paste.firstOfSeveral'))
      openLooseLevel(pasted.drawing)
    } else if (pasted.kind === 'solution') {
      const { solution, added } = pasted.outcome
      notify(t(added ? 'sokoban.paste.kept' : 'sokoban.paste.known', { counts: describeCounts(solution) }), 'good')
      watchSolution(solution.id, level.place ?? level)
    } else
      notify(t(pasted.fromStart ? 'sokoban.paste.playedFromStart' : 'sokoban.paste.played', { count: pasted.count }))
  }

  useCommands(CLIPBOARD_COMMANDS, {
    copyPosition: copying('position', 'sokoban.copy.position'),
    copyLevel: copying('level', 'sokoban.copy.level'),
    copyAsShown: () =>
      session.act(async (at) => {
        const { quarterTurns, isMirrored } = play.viewpoint
        const text = await api.levelPlay.turnedText({ ...at, quarterTurns, isMirrored, runLength: copyRunLength.value })
        return copy(text, msg('sokoban.copy.level'))
      }),
    copySolution: {
      run: copying('solution', 'sokoban.copy.solution'),
      disabledBecause: () => !(play.bests.mine || session.header.watching || play.isWon) && 'disabled.noSolution',
    },
    copyMoves: {
      run: copying('moves', 'sokoban.copy.moves'),
      disabledBecause: () => session.state.ply === 0 && 'disabled.noMoves',
    },
    copyRest: {
      run: copying('rest', 'sokoban.copy.moves'),
      disabledBecause: () => !session.state.canRedo && 'disabled.nothingToRedo',
    },
    copyRange: {
      run: () => range.value && copying(range.value, 'sokoban.copy.moves')(),
      disabledBecause: () => !range.value && 'range.none',
    },
    copyRunLength: toggle(copyRunLength, 'sokoban.copy.runLengthOn', 'sokoban.copy.runLengthOff'),
    paste: () =>
      session.act(async (at) => show(await api.levelPlay.paste({ ...at, text: await api.app.readClipboard() }))),
  })
}
