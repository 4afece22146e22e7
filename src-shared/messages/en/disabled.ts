/** Why a command is greyed. */
export const DISABLED = {
  'disabled.tooltip': '{command}: {reason}',

  'disabled.nothingToUndo': 'There is nothing to undo.',
  'disabled.nothingToRedo': 'There is nothing to redo.',
  'disabled.atStart': 'You are already at the start.',
  'disabled.noMoves': 'Make a move first.',
  'disabled.watching': 'This is a replay. Play on from here first.',
  'disabled.gameOver': 'The game is over.',
  'disabled.computersTurn': 'Wait for the computer to move.',
  'disabled.notCoachable': 'The coach cannot help with this way of playing.',
  'disabled.betweenPeople': 'Help is off between people. You can allow it in the Coach menu.',
  'disabled.noReason': 'The coach has nothing to play out here.',
  'disabled.notThinking': 'The coach is not thinking.',

  'disabled.notInPack': 'This level is not being played from a pack.',
  'disabled.noSolution': 'This level has no solution yet.',
  'disabled.noStar': 'There is no star on the board.',
  'disabled.noDeadlock': 'No box is known to be stuck.',
  'disabled.unplayable': 'The level cannot be played until its problems are mended.',
} as const
