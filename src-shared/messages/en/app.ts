/** The app around the games: menus, Home, settings, keys, scores, notices. */
export const APP = {
  'app.requestNotAllowed': 'The request is not allowed.',
  'app.requestInvalid': 'The request "{request}" is not valid: {fault}.',
} as const
