/** The menus, and the commands that are not one game's own. */
export const COMMANDS = {
  'menu.game': 'Game',
  'menu.edit': 'Edit',
  'menu.type': 'Type',
  'menu.level': 'Level',
  'menu.tools': 'Tools',
  'menu.coach': 'Coach',
  'menu.view': 'View',
  'menu.go': 'Go',
  'menu.help': 'Help',

  // On every screen
  'command.mainMenu': 'Main menu',
  'command.back': 'Back',
  'command.home': 'Home',
  'command.scores': 'Scores',
  'command.settings': 'Settings',
  'command.quit': 'Quit',
  'command.sound': 'Sound',
  'command.fullScreen': 'Full screen',
  'command.shortcuts': 'Keys and gamepad',
  'command.about': 'About Quadrille',

  // Wherever a board is played or watched
  'command.undo': 'Undo',
  'command.redo': 'Redo',
  'command.restart': 'Restart',
  'command.next': 'Next',
  'command.playPause': 'Play or pause',
  'command.stepBack': 'Step a replay back',
  'command.stepOn': 'Step a replay on',
  'command.faster': 'Play a replay faster',
  'command.slower': 'Play a replay slower',
  'command.timeline': 'Timeline',
  'command.goToMove': 'Go to a move…',
  'command.branches': 'Branches',
  'command.rules': 'How to play',

  // The coach
  'command.hint': 'Hint',
  'command.solve': 'Solve from here',
  'command.winnability': 'Can I still win?',
  'command.rewind': 'Rewind to the last winnable position',
  'command.review': 'Review the game',
  'command.stop': 'Stop thinking',
  'command.allowHelp': 'Allow help between players',

  // Games whose boards are generated
  'command.newGame': 'New game',
  'command.playOn': 'Play on from here',
  'command.enterId': 'Enter a game ID or seed…',
  'command.load': 'Load a game…',
  'command.save': 'Save the game…',
  'command.copyBoard': 'Copy the board as text',
  'command.copyId': 'Copy the game ID',
  'command.chooseType': 'Choose a type…',
  'command.custom': 'Custom…',
} as const
